package battleship.suite.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.Format;
import battleship.game.wording.Language;
import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Writes the exercise file beside a suite's cases.
 *
 * @param source the teacher's file, if the format is from one
 */
public record ExerciseWriter(Format format, Optional<ExerciseFile> source, Path folder, SuiteLayout layout) {
    /** Refuses a folder whose own file would have the new cases judged as another exercise's. */
    public void checkRoom() throws UserException {
        if (!Files.exists(file(), LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        ExerciseFile present = ExerciseFile.read(file());
        boolean fits = source.isPresent()
                ? present.format().equals(format)
                        && present.rule().equals(source.get().rule())
                        && present.partialCredit().equals(source.get().partialCredit())
                : present.format().equals(format) || !present.format().name().equals(format.name());
        if (!fits) {
            throw new UserException(file() + ": sets another exercise, so nothing was written; "
                    + (source.isPresent() ? "" : "name it with --exercise, ") + "remove it or choose another --out");
        }
    }

    /** Returns the file that now governs the cases, if any does. One that is there already is left as it is. */
    public Optional<ExerciseFile> write(Language language, Consumer<String> warnings) throws UserException {
        if (!Files.exists(file())) {
            AtomicFile.write(file(), (source.isPresent() ? source.get().text() : standard()).getBytes(UTF_8));
        }
        Optional<ExerciseFile> governing = Optional.of(ExerciseFile.read(file()))
                .filter(file -> file.format().equals(format));
        if (governing.isEmpty()) {
            warnings.accept(file() + ": warning: it is for another format, and is left as it is; the " + format.name()
                    + " cases get none, and no handout");
        }
        if (layout == SuiteLayout.JUTGE
                && source.filter(file -> file.rule().isEmpty()).isPresent()
                && !format.generator().sample().answer(language).matches("\\p{ASCII}*")) {
            warnings.accept(
                    source.get().shown()
                            + ": warning: Jutge.org's rule calls every wrong output in this wording IC, as it is not ASCII; add 'compare: lines'");
        }
        return governing;
    }

    private Path file() {
        return folder.resolve(ExerciseFile.NAME);
    }

    /** Files that are named for Jutge.org are to be compared as it does. */
    private String standard() {
        return "version: " + ExerciseFile.VERSION + "\nbased_on: " + format.name() + "\n"
                + (format.isKattisProblem() && layout != SuiteLayout.JUTGE ? "compare: kattis\n" : "");
    }
}
