package battleship.cli.flags;

import battleship.io.error.UserException;
import battleship.program.language.LanguageTable;
import battleship.program.sandbox.SandboxMode;
import battleship.program.sandbox.SandboxSettings;
import battleship.suite.problem.model.Limit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how programs are built and run. */
public final class RunFlags {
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

    public SandboxSettings sandbox() {
        return new SandboxSettings(sandbox, user);
    }

    /** If {@code forJutge}, that judge's flags apply. */
    public LanguageTable languageTable(boolean forJutge) throws IOException {
        return LanguageTable.of(languages, forJutge);
    }
}
