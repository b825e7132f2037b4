package battleship.cli.flags;

import battleship.game.exercise.ComparingRule;
import battleship.game.wording.Language;
import battleship.grade.pipeline.JudgingOptions;
import battleship.grade.pipeline.SkipRules;
import battleship.io.error.UserException;
import battleship.program.sandbox.SandboxMode;
import battleship.program.sandbox.SandboxSettings;
import battleship.suite.checker.Checker;
import battleship.suite.checker.ValidatorArguments;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.problem.model.Limit;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            description = "Processor time for one run (default: the package's, or 2s).")
    private @Nullable Duration time;

    @Option(
            names = "--memory-limit",
            paramLabel = "SIZE",
            converter = Quantities.Size.class,
            description = "Peak memory, the stack included (default: the package's, or 1g).")
    private @Nullable Long memory;

    @Option(
            names = "--output-limit",
            paramLabel = "SIZE",
            converter = Quantities.Size.class,
            description = "Output of one run (default: the package's, or 8m).")
    private @Nullable Long output;

    @Option(
            names = "--sandbox",
            paramLabel = "MODE",
            description = "${COMPLETION-CANDIDATES} (default: auto, the first of the two that works).")
    private SandboxMode sandbox = SandboxMode.AUTO;

    @Option(
            names = "--run-as",
            paramLabel = "USER",
            description = "Where there is no sandbox, run programs as this user. Needs root.")
    private @Nullable String user;

    @Option(
            names = "--language",
            paramLabel = "LANG",
            description =
                    "The wording of sonar answers: ${COMPLETION-CANDIDATES} (default: the expected file's; without one, any).")
    private @Nullable Spoken language;

    @Option(
            names = "--languages",
            paramLabel = "FILE",
            description = "Add programming languages, or change how they are built and run.")
    private @Nullable Path languages;

    public Optional<Path> languagesFile() {
        return Optional.ofNullable(languages);
    }

    /** The limits that were given. */
    public Map<Limit, Long> limits() throws UserException {
        if (output != null && output > Limit.OUTPUT.most()) {
            throw new UserException("battleship: --output-limit may be 1g at most");
        }
        Map<Limit, Long> given = new EnumMap<>(Limit.class);
        Optional.ofNullable(time).ifPresent(value -> given.put(Limit.TIME, value.toMillis()));
        Optional.ofNullable(memory).ifPresent(value -> given.put(Limit.MEMORY, value));
        Optional.ofNullable(output).ifPresent(value -> given.put(Limit.OUTPUT, value));
        return given;
    }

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
        return options(LimitsAndPoints.of(limits()), SkipRules.NONE, false);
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
                new SandboxSettings(sandbox, user),
                skipping,
                shrinks);
    }
}
