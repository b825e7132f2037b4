package battleship.cli;

import battleship.cases.Refusal;
import battleship.contain.Limits;
import battleship.exam.Entrants;
import battleship.exam.Exam;
import battleship.exam.Sandboxing;
import battleship.format.Language;
import battleship.judge.Rule;
import battleship.terminal.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which programs are graded, and on what terms. */
final class ProgramOptions {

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
            names = "--program",
            paramLabel = "CMD",
            description = "Grade this command, or this Python, C, C++ or Java file or folder.")
    private @Nullable String program;

    @Option(names = "--submissions", paramLabel = "DIR", description = "Grade a class: one file or folder a student.")
    private @Nullable Path submissions;

    @Option(
            names = "--compare",
            paramLabel = "RULE",
            description = "${COMPLETION-CANDIDATES} (default: auto, the rule of the judge that the tests come from).")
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

    boolean isClass() {
        return submissions != null;
    }

    /** The programs to grade, if there are any. */
    Optional<Entrants> entrants(Screen screen) throws IOException {
        if (program != null && submissions != null) {
            throw new Refusal("battleship grade: give --program or --submissions, not both");
        }
        if (program != null) {
            return Optional.of(Entrants.one(program));
        }
        if (submissions != null) {
            return Optional.of(Entrants.allIn(submissions, screen::tell));
        }
        if (comparison != Comparison.auto && comparison != Comparison.lines) {
            throw new Refusal("battleship grade: --compare " + comparison + " needs --program or --submissions");
        }
        return Optional.empty();
    }

    Exam.Terms terms(@Nullable Language language, boolean failFast) throws Refusal {
        if (output > MOST_OUTPUT) {
            throw new Refusal("battleship grade: --output-limit may be 1g at most");
        }
        Rule.Kind rule =
                switch (comparison) {
                    case auto -> null;
                    case exact -> Rule.Kind.EXACT;
                    case lines -> Rule.Kind.LINES;
                    case kattis -> Rule.Kind.KATTIS;
                    case jutge -> Rule.Kind.JUTGE;
                };
        Sandboxing sandboxing =
                switch (sandbox) {
                    case auto -> Sandboxing.AUTO;
                    case on -> Sandboxing.ON;
                    case off -> Sandboxing.OFF;
                };
        return new Exam.Terms(rule, language, new Limits(time, memory, output), sandboxing, failFast);
    }
}
