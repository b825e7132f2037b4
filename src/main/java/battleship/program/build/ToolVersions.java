package battleship.program.build;

import battleship.io.message.Escaper;
import battleship.io.text.Bytes;
import battleship.program.language.ProgrammingLanguage;
import battleship.program.process.Executables;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks each compiler and interpreter for its version, when a failure first makes that matter. Safe for several threads. */
final class ToolVersions {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(10), 2L << 30, 1 << 20);

    private final ProcessRunner runner;
    private final Map<Path, String> versions = new HashMap<>();

    ToolVersions(ProcessRunner runner) {
        this.runner = runner;
    }

    /** In the tool's own words, such as "Python 3.11.2". */
    synchronized String of(Path tool, ProgrammingLanguage language) throws IOException {
        String version = versions.get(tool);
        if (version == null) {
            version = ask(tool, language.versionArgument());
            versions.put(tool, version);
        }
        return version;
    }

    private String ask(Path tool, String argument) throws IOException {
        List<String> command = List.of("/bin/sh", "-c", "exec \"$0\" \"$1\" 2>&1", tool.toString(), argument);
        RunResult run = runner.run(new ProcessSpec(command, Executables.installation(tool)), Bytes.NONE, LIMITS);
        try {
            return run.outputStart((int) LIMITS.output())
                    .lines()
                    .filter(line -> run.succeeded() && line.matches(".*\\d\\.\\d.*|\\S+ \\d+\\b.*"))
                    .map(line -> Escaper.shortened(line.strip(), 100))
                    .map(line -> line.contains(" ") ? line : tool.getFileName() + " " + line)
                    .findFirst()
                    .orElse(tool.getFileName() + ", which does not say its version");
        } finally {
            run.output().discard();
        }
    }
}
