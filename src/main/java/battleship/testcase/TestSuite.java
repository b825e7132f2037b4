package battleship.testcase;

import battleship.io.Archive;
import battleship.io.UserException;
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

    /** Finds the cases, of which there must be at least one. */
    public static TestSuite at(Path path) throws UserException {
        TestSuite suite;
        try {
            if (Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
                suite = search(path, Kind.FOLDER, path);
            } else if (Archive.isArchive(path)) {
                suite = search(path, Kind.ARCHIVE, Archive.unpack(path));
            } else {
                suite = single(path);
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
        return suite;
    }

    public static List<TestSuite> allAt(List<Path> paths, Consumer<String> warnings) throws UserException {
        List<TestSuite> suites = new ArrayList<>();
        for (Path path : paths) {
            TestSuite suite = at(path);
            suite.warnings().forEach(warnings);
            suites.add(suite);
        }
        return suites;
    }

    /** Whether the cases are named as Jutge.org names them. */
    public boolean isJutges() {
        return cases.stream().allMatch(InputFile::isJutges);
    }

    private static TestSuite search(Path named, Kind kind, Path folder) throws IOException {
        Folder root = new Folder(folder, "", Folder.asPrefix(named));
        TestCaseFinder search = new TestCaseFinder(root);
        return new TestSuite(named, kind, root, search.cases(), search.warnings());
    }

    private static TestSuite single(Path file) {
        Path parent = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        Folder folder = new Folder(parent, "", Folder.asPrefix(parent));
        InputFile only = new InputFile(folder, String.valueOf(file.getFileName()), false, null);
        return new TestSuite(file, Kind.FILE, folder, List.of(only), List.of());
    }
}
