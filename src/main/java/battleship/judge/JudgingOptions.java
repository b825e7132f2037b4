package battleship.judge;

import battleship.checker.Checker;
import battleship.format.Format;
import battleship.format.Language;
import battleship.sandbox.Limits;
import battleship.sandbox.SandboxMode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How outputs are judged.
 *
 * @param rule null for the rule of the judge that each case comes from
 * @param language null to go by the answer file, or without one by the program
 * @param anyLanguage a program may choose its language even where there is an answer file
 * @param shrinks whether a small case is sought for each program's first fault in logic
 */
public record JudgingOptions(
        Checker.@Nullable Rule rule,
        @Nullable Language language,
        boolean anyLanguage,
        Limits limits,
        SandboxMode sandboxMode,
        boolean failFast,
        boolean shrinks) {
    /** The rule for a case of this format that has no answer file. */
    public Checker.Rule ruleFor(Format format) {
        return rule != null ? rule : CheckerSelector.withoutAnswerFile(format);
    }

    public JudgingOptions withRuleUnlessChosen(Optional<Checker.Rule> other) {
        return new JudgingOptions(
                rule != null ? rule : other.orElse(null),
                language,
                anyLanguage,
                limits,
                sandboxMode,
                failFast,
                shrinks);
    }
}
