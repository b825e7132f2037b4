package battleship.cli.flags;

import battleship.game.exercise.ComparingRule;
import battleship.game.wording.Language;
import battleship.grade.pipeline.JudgingOptions;
import battleship.grade.pipeline.SkipRules;
import battleship.io.error.UserException;
import battleship.suite.checker.Checker;
import battleship.suite.checker.ValidatorArguments;
import battleship.suite.problem.LimitsAndPoints;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how outputs are judged. */
public final class JudgingFlags {

    // These are spelt as they are typed, for help and completion.
    private enum Rule {
        auto,
        exact,
        lines,
        kattis,
        jutge,
        game
    }

    private enum Spoken {
        en,
        ca,
        es,
        any
    }

    @Option(
            names = "--compare",
            paramLabel = "RULE",
            description = "${COMPLETION-CANDIDATES} (default: auto, by the package or the expected file's extension).")
    private Rule compare = Rule.auto;

    @Option(
            names = "--compare-args",
            paramLabel = "ARGS",
            description = "Arguments for --compare kattis, such as 'float_tolerance 1e-6'.")
    private @Nullable String arguments;

    @Mixin
    public RunFlags running = new RunFlags();

    @Option(
            names = "--language",
            paramLabel = "LANG",
            description =
                    "The wording of sonar answers: ${COMPLETION-CANDIDATES} (default: the expected file's; without one, any).")
    private @Nullable Spoken language;

    /** Null if the tests are to decide. */
    public @Nullable Checker checker() throws UserException {
        if (arguments == null) {
            return compare == Rule.auto
                    ? null
                    : Checker.of(ComparingRule.valueOf(compare.name().toUpperCase(Locale.ROOT)));
        }
        if (compare != Rule.kattis) {
            throw new UserException("battleship: --compare-args needs --compare kattis");
        }
        return Checker.kattis(ValidatorArguments.parse(arguments, "battleship: --compare-args"));
    }

    /** For cases that are in no package. */
    public JudgingOptions options() throws UserException {
        return options(LimitsAndPoints.of(running.limits()), SkipRules.NONE, false);
    }

    public JudgingOptions options(LimitsAndPoints limitsAndPoints, SkipRules skipping, boolean shrinks)
            throws UserException {
        Language demanded = language == null || language == Spoken.any
                ? null
                : Language.valueOf(language.name().toUpperCase(Locale.ROOT));
        return new JudgingOptions(
                checker(),
                demanded,
                language == Spoken.any,
                limitsAndPoints.limits(),
                running.sandbox(),
                skipping,
                shrinks);
    }
}
