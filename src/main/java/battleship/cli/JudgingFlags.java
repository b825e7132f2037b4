package battleship.cli;

import battleship.checker.Checker;
import battleship.format.Language;
import battleship.io.UserException;
import battleship.judge.Grader;
import battleship.sandbox.Limits;
import battleship.sandbox.SandboxMode;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say on what terms a program is judged. */
final class JudgingFlags {

    private static final long MOST_OUTPUT = 1L << 30;

    // These are spelt as they are typed, for help and completion.
    private enum Comparison {
        auto,
        exact,
        lines,
        kattis,
        jutge
    }

    private enum Switch {
        auto,
        on,
        off
    }

    @Option(
            names = "--compare",
            paramLabel = "RULE",
            description = "${COMPLETION-CANDIDATES} (default: auto, by the expected file's extension).")
    private Comparison comparison = Comparison.auto;

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "Wall time for one run (default: 2s).")
    private Duration time = Duration.ofSeconds(2);

    @Option(
            names = "--memory-limit",
            paramLabel = "SIZE",
            converter = Quantities.Size.class,
            description = "Memory in use (default: 1g).")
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
    private Switch sandbox = Switch.auto;

    @Option(
            names = "--language",
            paramLabel = "LANG",
            completionCandidates = LowerCaseNames.Languages.class,
            description =
                    "The wording of sonar answers: ${COMPLETION-CANDIDATES} (default: the expected file's, or any).")
    private @Nullable Language language;

    Grader.Terms terms(boolean failFast) throws UserException {
        if (output > MOST_OUTPUT) {
            throw new UserException("battleship: --output-limit may be 1g at most");
        }
        Checker.Kind rule =
                switch (comparison) {
                    case auto -> null;
                    case exact -> Checker.Kind.EXACT;
                    case lines -> Checker.Kind.LINES;
                    case kattis -> Checker.Kind.KATTIS;
                    case jutge -> Checker.Kind.JUTGE;
                };
        SandboxMode sandboxMode =
                switch (sandbox) {
                    case auto -> SandboxMode.AUTO;
                    case on -> SandboxMode.ON;
                    case off -> SandboxMode.OFF;
                };
        return new Grader.Terms(rule, language, new Limits(time, memory, output), sandboxMode, failFast);
    }
}
