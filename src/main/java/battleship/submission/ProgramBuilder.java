package battleship.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.Escaper;
import battleship.sandbox.Executables;
import battleship.sandbox.Limits;
import battleship.sandbox.ProcessRunner;
import battleship.sandbox.ProcessSpec;
import battleship.sandbox.RunResult;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Compiles submissions. Compilers run in the sandbox as programs do, since a source can include any file. */
public final class ProgramBuilder {
    private static final Limits COMPILER_LIMITS = new Limits(Duration.ofSeconds(60), 2L << 30, 8 << 20);
    private static final int LONGEST_MESSAGE = 2000;

    private final List<Toolchain> toolchains = List.of(
            CToolchain.CPP, CToolchain.C, new JavaToolchain(), new PythonToolchain(), new ExecutableToolchain());
    private final ProcessRunner runner;
    private final long memory;

    /** A builder of programs that will run under this memory limit. */
    public ProgramBuilder(ProcessRunner runner, long memory) {
        this.runner = runner;
        this.memory = memory;
    }

    /**
     * Builds the program, and returns how to start it.
     *
     * @throws MissingToolException if this machine lacks its compiler or interpreter
     */
    public ProcessSpec build(ProgramSource source) throws IOException, CompileException {
        if (source instanceof ShellCommand command) {
            return command.processSpec();
        }
        BuildDirectory directory = ((SourceFiles) source).directory();
        for (Toolchain toolchain : ExecutableToolchain.hasRunFile(directory)
                ? List.<Toolchain>of(new ExecutableToolchain())
                : toolchains) {
            if (toolchain.recognises(directory)) {
                return toolchain.build(directory, (tool, flags) -> compile(directory, tool, flags), memory);
            }
        }
        throw new CompileException("found no Python, C, C++ or Java source, and no executable");
    }

    private void compile(BuildDirectory directory, Path tool, List<String> arguments)
            throws IOException, CompileException {
        // The first error is the one to read, and only the end of stderr is kept.
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "exec \"$@\" 2>&1", "sh", tool.toString()));
        command.addAll(arguments);
        ProcessSpec spec = new ProcessSpec(command, Executables.installation(tool), directory.folder());
        RunResult run = runner.run(spec, new byte[0], COMPILER_LIMITS);
        if (run.end() != RunResult.End.EXITED) {
            throw new CompileException("compiling it takes more than 60 s, 2 GiB of memory or 8 MiB of messages");
        }
        if (run.exitCode() == 126 || run.exitCode() == 127) {
            throw new IOException(tool + " does not start: " + new String(run.output(), UTF_8).strip());
        }
        if (!run.succeeded()) {
            throw new CompileException(
                    "it does not compile", Escaper.shortened(new String(run.output(), UTF_8), LONGEST_MESSAGE));
        }
    }
}
