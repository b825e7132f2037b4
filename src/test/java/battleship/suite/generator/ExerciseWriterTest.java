package battleship.suite.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.registry.Formats;
import battleship.game.wording.Language;
import battleship.support.TestFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExerciseWriterTest {
    private TestFolder tests;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tests = new TestFolder(root);
    }

    @Test
    void aDuelsStatementHasTheBoundsOfItsCasesAndSettlesTheOpenOnes() throws IOException {
        ExerciseFile file = ExerciseFile.read(tests.with("e.yaml", "based_on: duel;wording: {miss: Wet}")
                .tree()
                .path("e.yaml"));

        new ExerciseWriter(file.format(), Optional.of(file), tests.tree().path("t"), SuiteLayout.PLAIN)
                .write(Language.EN, true, warning -> {});

        assertThat(tests.tree().read("t/statement.md"))
                .contains("n is from 1 to 200", "0 to 1000 commands", "Commands after a win");
        assertThat(new TestCaseGenerator(file.format(), 1, true).games().limit(100))
                .allSatisfy(game -> {
                    assertThat(game.text().split("\\s+"))
                            .filteredOn(word -> word.matches("-?\\d+"))
                            .allMatch(number -> Math.abs(Integer.parseInt(number)) <= 1000);
                    assertThat(game.setup().size()).isBetween(1, 200);
                });
    }

    @Test
    void aFolderOfAnotherExerciseHasNoRoom() {
        tests.with("t/exercise.yaml", "based_on: solo;size: 12");
        ExerciseWriter standard = new ExerciseWriter(
                Formats.named("solo").orElseThrow(),
                Optional.empty(),
                tests.tree().path("t"),
                SuiteLayout.PLAIN);

        assertThatThrownBy(standard::checkRoom).hasMessageContaining("t/exercise.yaml: sets another exercise");
    }
}
