package battleship.judge;

import battleship.checker.Checker;
import battleship.format.Format;
import battleship.format.Language;
import battleship.testcase.AnswerFile;
import battleship.testcase.TestCase;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A case made ready for programs.
 *
 * @param format null if the case is not Battleship
 */
record PreparedTestCase(
        TestCase input,
        @Nullable AnswerFile key,
        @Nullable Format format,
        Checker rule,
        List<String> warnings,
        Paper paper) {

    sealed interface Paper {}

    /**
     * What a program is given and must answer.
     *
     * @param answer in the language that is fixed, or the expected file's, or else in English
     * @param translations the other answers that are allowed
     * @param answerDisputed the expected file, which is the answer, fails the rule against the referee's
     * @param explainable the answer is the referee's line for line, so a replay can explain it
     */
    record Sound(
            SpoolFile.Entry input,
            SpoolFile.Entry answer,
            Language language,
            Map<Language, SpoolFile.Entry> translations,
            boolean answerDisputed,
            boolean explainable)
            implements Paper {}

    /** No program can be judged on it. */
    record Flawed(Judgement judgement) implements Paper {}
}
