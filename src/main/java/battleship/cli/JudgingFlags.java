package battleship.cli;

import battleship.checker.Checker;
import battleship.format.Language;
import battleship.io.UserException;
import battleship.judge.JudgingOptions;
import battleship.sandbox.Limits;
import battleship.sandbox.SandboxMode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how outputs are judged. */
final class JudgingFlags {

    private static final long MOST_OUTPUT = 1L << 30;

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
            description = "${COMPLETION-CANDIDATES} (default: auto, by the expected file's extension).")
    private Rule compare = Rule.auto;

    @Option(names = "--time-limit", paramLabel = "TIME", description = "Processor time for one run (default: 2s).")
    private Duration time = Duration.ofSeconds(2);

    @Option(
            names = "--memory-limit",
            paramLabel = "SIZE",
            converter = Quantities.Size.class,
            description = "Peak memory, the stack included (default: 1g).")
    private long memory = 1L << 30;

    @Option(
            names = "--output-limit",
            paramLabel = "SIZE",
            converter = Quantities.Size.class,
            description = "Output of one run (default: 8m).")
    private long output = 8L << 20;

    @Option(
            names = "--sandbox",
            paramLabel = "MODE",
            description = "${COMPLETION-CANDIDATES} (default: auto, bubblewrap where it works).")
    private SandboxMode sandbox = SandboxMode.AUTO;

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

    Optional<Path> languagesFile() {
        return Optional.ofNullable(languages);
    }

    JudgingOptions options(boolean failFast, boolean shrinks) throws UserException {
        if (output > MOST_OUTPUT) {
            throw new UserException("battleship: --output-limit may be 1g at most");
        }
        Checker.Rule rule = compare == Rule.auto
                ? null
                : Checker.Rule.valueOf(compare.name().toUpperCase(Locale.ROOT));

        Language demanded = language == null || language == Spoken.any
                ? null
                : Language.valueOf(language.name().toUpperCase(Locale.ROOT));
        return new JudgingOptions(
                rule, demanded, language == Spoken.any, new Limits(time, memory, output), sandbox, failFast, shrinks);
    }
}
