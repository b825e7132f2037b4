package battleship.suite.testcase;

import battleship.game.exercise.ExerciseFile;
import battleship.game.exercise.Exercises;
import battleship.game.format.Format;
import battleship.game.parsing.BadInputException;
import battleship.io.error.UserException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the {@code exercise.yaml} files that govern a folder: its own, and those of the folders above it. */
final class ExerciseFinder {
    private static final Pattern NEARLY = Pattern.compile("(?i)exercises?\\.ya?ml(\\.txt)?");

    private ExerciseFinder() {}

    /** The folder, governed by the files above it too. Up there, a file of that name may be some other tool's. */
    static Folder withThoseAbove(Folder folder) throws UserException {
        Deque<Path> files = new ArrayDeque<>();
        Path above = folder.path();
        for (int levels = folder.path().toAbsolutePath().normalize().getNameCount(); levels > 0; levels--) {
            above = above.resolve("..").normalize();
            files.push(above.resolve(ExerciseFile.NAME));
        }
        Exercises exercises = folder.exercises();
        for (Path file : files) {
            if (Files.isRegularFile(file) && ExerciseFile.isMeantAsOne(file)) {
                exercises = exercises.with(ExerciseFile.read(file));
            }
        }
        return folder.governedBy(exercises);
    }

    /** The folder, governed by its own file if it has one. */
    static Folder withItsOwn(Folder folder) throws UserException {
        Path file = folder.path().resolve(ExerciseFile.NAME);
        return folder.file(ExerciseFile.NAME).isFile() || Files.isSymbolicLink(file)
                ? folder.governedBy(
                        folder.exercises().with(ExerciseFile.read(file, folder.shown() + ExerciseFile.NAME)))
                : folder;
    }

    /** Whether a file was surely meant to be one, and is not read for its name. */
    static boolean isMisnamed(Folder folder, String name) {
        return !name.equals(ExerciseFile.NAME)
                && NEARLY.matcher(name).matches()
                && !folder.file(ExerciseFile.NAME).isFile();
    }

    /** What the user might not expect: that a variant from further up applies, or that the one they named does not. */
    static List<String> warnings(TestSuite suite) {
        List<String> warnings = new ArrayList<>();
        Exercises exercises = suite.root().exercises();
        for (Format format : exercises.formats()) {
            ExerciseFile file = exercises.fileFor(format).orElse(null);
            boolean named = file != null && exercises.namedFile().equals(Optional.of(file));
            if (file == null
                    || (!named && file.path().equals(suite.root().path().resolve(ExerciseFile.NAME)))) {
                continue;
            }
            boolean applies = suite.cases().stream().anyMatch(input -> mayBeOf(format, input));
            if (named && !applies) {
                warnings.add(file.shown() + ": warning: it is for " + format.name() + " cases, and " + suite.named()
                        + " has none");
            } else if (!named && applies && !format.isStandard()) {
                warnings.add(file.shown() + ": note: this variant applies to the " + format.name() + " cases of "
                        + suite.named() + ", since it lies in a folder above them");
            }
        }
        return warnings;
    }

    /** A pipe can be read only once. */
    private static boolean mayBeOf(Format format, InputFile input) {
        try (CaseSource source = CaseSource.stored(input)) {
            return !Files.isRegularFile(input.path())
                    || source.read(input.formats()).format().equals(format);
        } catch (BadInputException noCase) {
            return false;
        }
    }
}
