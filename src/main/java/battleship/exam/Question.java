package battleship.exam;

import battleship.cases.Case;
import battleship.cases.ExpectedFile;
import battleship.format.Format;
import battleship.format.Language;
import battleship.judge.Rule;
import battleship.judge.Ruling;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A case made ready for programs.
 *
 * @param format null if the case is not Battleship
 */
record Question(
        Case input,
        @Nullable ExpectedFile key,
        @Nullable Format format,
        Rule rule,
        List<String> warnings,
        Paper paper) {

    sealed interface Paper {}

    /**
     * What a program is given and must answer.
     *
     * @param answer in the language that is fixed, or the expected file's, or else in English
     * @param translations the other answers that are allowed
     * @param keyDisputed the expected file, which is the answer, fails the rule against the referee's
     * @param explainable the answer is the referee's line for line, so a replay can explain it
     */
    record Sound(
            Store.Entry input,
            Store.Entry answer,
            Language language,
            Map<Language, Store.Entry> translations,
            boolean keyDisputed,
            boolean explainable)
            implements Paper {}

    /** No program can be judged on it. */
    record Flawed(Ruling ruling) implements Paper {}
}
