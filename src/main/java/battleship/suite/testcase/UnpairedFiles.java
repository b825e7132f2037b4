package battleship.suite.testcase;

import battleship.game.format.CaseReader;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.io.file.FileNames;
import battleship.io.file.NaturalOrder;
import battleship.io.message.Messages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of one folder that are not plainly inputs. Some turn out to be, and some only look like part of a case. */
final class UnpairedFiles {
    private static final int MOST_NAMED = 5;
    private static final int SEARCHED_BYTES = 1024;

    private final Folder folder;
    private final List<String> expected = new ArrayList<>();
    private final List<String> others = new ArrayList<>();

    UnpairedFiles(Folder folder) {
        this.folder = folder;
    }

    void add(String name) {
        (FileNames.isExpected(name) ? expected : others).add(name);
    }

    /** Takes the files that may be inputs by their names, and have an expected file, an inputs folder or a game to show it. */
    List<String> takeInputs() {
        Set<String> answered = others.isEmpty() ? Set.of() : pairedBy(expected);
        boolean inInputs = AnswerFinder.INPUTS
                .matcher(String.valueOf(
                        folder.path().toAbsolutePath().normalize().getFileName()))
                .matches();
        List<String> inputs = others.stream()
                .filter(name -> FileNames.mayBeInput(name)
                        && (answered.contains(FileNames.pairedBy(name))
                                || (inInputs && name.matches(".*\\d.*"))
                                || holdsCase(name)))
                .toList();
        others.removeAll(Set.copyOf(inputs));
        return inputs;
    }

    /** What looks like part of a case, and goes with none of the folder's {@code inputs} or is not used with them. */
    List<String> warnings(List<String> inputs) {
        if (expected.isEmpty() && others.isEmpty()) {
            return List.of();
        }
        Set<String> cases = pairedBy(inputs);
        // The expected file of input1.txt may also be input1.out.
        Set<String> stems = inputs.stream()
                .map(name -> FileNames.stem(name).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        Set<String> answered = others.isEmpty() ? Set.of() : pairedBy(expected);
        List<String> warnings = new ArrayList<>();
        warn(
                warnings,
                "no input goes with ",
                "",
                expected.stream()
                        .filter(name -> !inputs.isEmpty()
                                && !cases.contains(FileNames.pairedBy(name))
                                && !stems.contains(FileNames.pairedBy(name))));
        warn(
                warnings,
                "passed over ",
                ", named by no known convention; call an input NAME.in and its expected file NAME.out",
                others.stream().filter(name -> looksLikeTestFile(name, cases, answered)));
        return warnings;
    }

    /** It shares its name with one half of a case whose other half is missing, or it is named or reads like a case. */
    private boolean looksLikeTestFile(String name, Set<String> cases, Set<String> answered) {
        String key = FileNames.pairedBy(name);
        boolean isNote =
                name.matches("(?i).*\\.(md|pdf|png|jpe?g|svg|html|ya?ml|json|desc|hint|py|c|cc|cpp|java|sh|old)");
        return !isNote
                && (cases.contains(key) != answered.contains(key)
                        || FileNames.mayBeInput(name)
                        || name.matches("(?i).*[-_.](in|inp|input|out|output|ans|expected)\\d*(\\.txt)?")
                        || name.matches("(?i)(expected|ans|result|sol).*\\d.*\\.txt")
                        || (name.matches("(?i)[^.]*|.*\\.(txt|dat)") && holdsCase(name)));
    }

    private boolean holdsCase(String name) {
        try (InputStream file = new InputFile(folder, name).open()) {
            Input start = Input.stored(new ByteArrayInputStream(file.readNBytes(SEARCHED_BYTES)));
            return new CaseReader(start, folder.exercises().formats())
                    .turns()
                    .findAny()
                    .isPresent();
        } catch (IOException | BadInputException noCase) {
            return false;
        }
    }

    private void warn(List<String> warnings, String before, String after, Stream<String> names) {
        List<String> sorted = names.sorted(NaturalOrder.OF_NAMES).toList();
        if (!sorted.isEmpty()) {
            warnings.add((folder.shown().isEmpty() ? "./" : folder.shown()) + ": warning: " + before
                    + Messages.list(sorted, MOST_NAMED) + after);
        }
    }

    private static Set<String> pairedBy(List<String> names) {
        return names.stream().map(FileNames::pairedBy).collect(Collectors.toSet());
    }
}
