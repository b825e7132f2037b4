package battleship.grade.pipeline;

import battleship.game.exercise.ComparingRule;
import battleship.game.format.Format;
import battleship.game.wording.Language;
import battleship.program.process.Limits;
import battleship.program.sandbox.SandboxSettings;
import battleship.suite.checker.Checker;
import battleship.suite.problem.CheckerSelector;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How outputs are judged.
 *
 * @param checker null for that of the judge that each case comes from
 * @param language null to go by the answer file, or without one by the program
 * @param anyLanguage a program may choose its language even where there is an answer file
 * @param shrinks whether a small case is sought for each program's first fault in logic
 */
public record JudgingOptions(
        @Nullable Checker checker,
        @Nullable Language language,
        boolean anyLanguage,
        Limits limits,
        SandboxSettings sandbox,
        SkipRules skipping,
        boolean shrinks) {
    /** The checker for a generated case of this format. */
    public Checker checkerFor(Format format) {
        return checker != null ? checker : Checker.of(CheckerSelector.usualFor(format));
    }

    public JudgingOptions withRuleUnlessChosen(Optional<ComparingRule> rule) {
        return new JudgingOptions(
                checker != null ? checker : rule.map(Checker::of).orElse(null),
                language,
                anyLanguage,
                limits,
                sandbox,
                skipping,
                shrinks);
    }
}
