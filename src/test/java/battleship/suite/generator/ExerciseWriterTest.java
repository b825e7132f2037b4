package battleship.suite.generator;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.game.format.registry.Formats;
import battleship.support.TestFolder;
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
