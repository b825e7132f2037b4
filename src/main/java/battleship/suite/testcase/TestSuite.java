package battleship.suite.testcase;

import battleship.game.exercise.Exercises;
import battleship.io.error.UserException;
import battleship.io.file.Archive;
import battleship.io.file.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The cases under one path that the user named: a folder, an archive or a single file.
 *
 * @param root the folder that the cases' names are relative to
 */
public record TestSuite(Path named, Kind kind, Folder root, List<InputFile> cases, List<String> warnings) {

    public enum Kind {
        FILE,
        FOLDER,
        ARCHIVE
    }

    public static TestSuite at(Path path) throws UserException {
        return at(path, Exercises.STANDARD);
    }

    /** Finds the cases, of which there must be at least one, and the exercise files that govern them. */
    public static TestSuite at(Path path, Exercises named) throws UserException {
        TestSuite suite;
        try {
            if (Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
                suite = search(
                        path,
                        Kind.FOLDER,
                        ExerciseFinder.withThoseAbove(new Folder(path, "", Folder.asPrefix(path), named)));
            } else if (Archive.isArchive(path)) {
                suite = search(path, Kind.ARCHIVE, new Folder(Archive.unpack(path), "", Folder.asPrefix(path), named));
            } else {
                suite = single(path, named);
            }
        } catch (UserException refusal) {
            throw refusal;
        } catch (IOException unreadable) {
            throw UserException.cannotRead(path, unreadable);
        }
        if (suite.cases().isEmpty()) {
            throw new UserException(path + ": no cases found; looked for " + FileNames.INPUTS_LOOKED_FOR
                    + " here and in every folder below"
                    + suite.warnings().stream()
                            .limit(1)
                            .map(warning -> "; " + warning.replace(": warning:", ":"))
                            .collect(Collectors.joining()));
        }
        suite.warnings().addAll(ExerciseFinder.warnings(suite));
        return suite;
    }

    public static List<TestSuite> allAt(List<Path> paths, Exercises named, Consumer<String> warnings)
            throws UserException {
        List<TestSuite> suites = new ArrayList<>();
        for (Path path : paths) {
            TestSuite suite = at(path, named);
            suite.warnings().forEach(warnings);
            suites.add(suite);
        }
        return suites;
    }

    /** The cases that a grading of a folder would have, which may be none. */
    public static List<InputFile> casesIn(Path folder) throws IOException {
        return Files.isDirectory(folder)
                ? search(folder, Kind.FOLDER, new Folder(folder, "", Folder.asPrefix(folder)))
                        .cases()
                : List.of();
    }

    /** Whether only the folder's {@code data} holds its cases. */
    public static boolean isKattisPackage(Path folder) {
        return folder.resolve("problem.yaml").toFile().isFile()
                && folder.resolve("data").toFile().isDirectory();
    }

    /** Whether the cases are named as Jutge.org names them. */
    public boolean isJutges() {
        return cases.stream().allMatch(InputFile::isJutges);
    }

    private static TestSuite search(Path named, Kind kind, Folder folder) throws IOException {
        Folder root = ExerciseFinder.withItsOwn(folder);
        TestCaseFinder search = new TestCaseFinder(root);
        return new TestSuite(named, kind, root, search.cases(), search.warnings());
    }

    private static TestSuite single(Path file, Exercises named) throws UserException {
        Path parent = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        Folder folder = ExerciseFinder.withItsOwn(
                ExerciseFinder.withThoseAbove(new Folder(parent, "", Folder.asPrefix(parent), named)));
        InputFile only = new InputFile(folder, String.valueOf(file.getFileName()));
        return new TestSuite(file, Kind.FILE, folder, List.of(only), new ArrayList<>());
    }
}
