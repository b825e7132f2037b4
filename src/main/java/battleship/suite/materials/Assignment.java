package battleship.suite.materials;

import battleship.game.exercise.ExerciseFile;
import battleship.game.format.Format;
import battleship.game.wording.Language;
import battleship.suite.generator.SuiteLayout;

/** What students are set: the exercise that governs a generated suite, and the flags that shape its cases. */
public record Assignment(ExerciseFile file, Language language, boolean open, SuiteLayout layout) {

    Format format() {
        return file.format();
    }

    ProblemStatement statement() {
        return new ProblemStatement(format(), language, open);
    }
}
