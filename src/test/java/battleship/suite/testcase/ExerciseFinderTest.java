package battleship.suite.testcase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.game.exercise.ExerciseFile;
import battleship.game.exercise.Exercises;
import battleship.game.format.GameRecord;
import battleship.game.parsing.BadInputException;
import battleship.game.wording.Language;
import battleship.io.error.UserException;
import battleship.support.TestFolder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExerciseFinderTest {
    private static final String SMALL_SOLO =
            "based_on: solo;size: 5;fleet: [{name: raft, length: 2}];wording: {prompt: '', miss: Splash}";
    private static final String SOLO = "A1 horizontal;E5";
    private static final String DUEL = "3;1;attack 1 0 0";

    private TestFolder tests;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tests = new TestFolder(root);
    }

    @Test
    void aFileGovernsItsOwnFormatInItsFolderAndBelow() throws Exception {
        withNestedVariants().with("t/usual.in", "A1 h B1 h C1 h D1 h E1 h J10");

        assertThat(lastAnswers(suite("t", Exercises.STANDARD)))
                .isEqualTo(Map.of(
                        "tiny/deep/er/1",
                        "Splash",
                        "tiny/duel",
                        "Miss",
                        "tiny/wet/duel",
                        "Wet",
                        "tiny/wet/solo",
                        "Splash",
                        "usual",
                        "Miss."));
    }

    @Test
    void aFileAboveWhatWasNamedAppliesWithANote() throws Exception {
        withNestedVariants();

        TestSuite below = suite("t/tiny/deep/er/1.in", Exercises.STANDARD);

        assertThat(lastAnswers(below)).isEqualTo(Map.of("1", "Splash"));
        assertThat(below.warnings())
                .singleElement()
                .asString()
                .contains("t/tiny/exercise.yaml: note: this variant applies");
    }

    @Test
    void aNamedFileReplacesThoseOfItsFormat() throws Exception {
        withNestedVariants().with("dry.yaml", "based_on: duel;wording: {miss: Dry}");
        Exercises dry = Exercises.named(ExerciseFile.read(tests.tree().path("dry.yaml")));

        assertThat(lastAnswers(suite("t/tiny/wet", dry))).isEqualTo(Map.of("duel", "Dry", "solo", "Splash"));
        assertThat(suite("t/tiny/deep", dry).warnings())
                .anyMatch(warning -> warning.contains("dry.yaml: warning: it is for duel cases"));
    }

    @Test
    void anotherToolsFileAboveIsPassedOverButABrokenOneBelowIsRefused() throws Exception {
        tests.with("exercise.yaml", "title: Week 3").with("t/1.in", DUEL).with("t/exercise.yml", SMALL_SOLO);
        assertThat(suite("t", Exercises.STANDARD).warnings())
                .singleElement()
                .asString()
                .contains("t/exercise.yml: warning: it is not read");

        tests.with("t/more/exercise.yaml", "size: 12");
        assertThatThrownBy(() -> suite("t", Exercises.STANDARD))
                .hasMessageContaining("t/more/exercise.yaml:1: the key based_on is missing");
    }

    private TestFolder withNestedVariants() {
        return tests.with("t/tiny/exercise.yaml", SMALL_SOLO)
                .with("t/tiny/deep/er/1.in", SOLO)
                .with("t/tiny/duel.in", DUEL)
                .with("t/tiny/wet/exercise.yaml", "based_on: duel;wording: {miss: Wet}")
                .with("t/tiny/wet/duel.in", DUEL)
                .with("t/tiny/wet/solo.in", SOLO);
    }

    private TestSuite suite(String path, Exercises named) throws UserException {
        return TestSuite.at(tests.tree().path(path), named);
    }

    private static Map<String, String> lastAnswers(TestSuite suite) throws BadInputException {
        Map<String, String> answers = new HashMap<>();
        for (InputFile input : suite.cases()) {
            try (CaseSource source = CaseSource.stored(input)) {
                GameRecord.of(source.read(input.formats()))
                        .answer(Language.EN)
                        .lines()
                        .forEach(line -> answers.put(input.name(), line));
            }
        }
        return answers;
    }
}
