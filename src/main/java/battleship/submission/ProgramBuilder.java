package battleship.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.Escaper;
import battleship.io.UserException;
import battleship.sandbox.Executables;
import battleship.sandbox.Lanes;
import battleship.sandbox.Limits;
import battleship.sandbox.ProcessSpec;
import battleship.sandbox.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Compiles submissions, each once. Compilers are confined as programs are, since a source can include any file. */
public final class ProgramBuilder implements ExecutionBackend {

    private static final Limits COMPILER_LIMITS = new Limits(Duration.ofSeconds(60), 2L << 30, 8 << 20);
    private static final int LONGEST_MESSAGE = 2000;

    private final List<Toolchain> toolchains = List.of(
            CToolchain.CPP, CToolchain.C, new JavaToolchain(), new PythonToolchain(), new ExecutableToolchain());
    private final Lanes lanes;
    private final Path folder;

    /** A builder that works in {@code folder}. */
    public ProgramBuilder(Lanes lanes, Path folder) {
        this.lanes = lanes;
        this.folder = folder;
    }

    @Override
    public Program install(ShellCommand command) {
        return new Program.Ready(command.name(), lanes.performer(command.spec()));
    }

    @Override
    public Program build(Submission submission) throws UserException {
        return build(
                submission.name(),
                submission.path().toString(),
                () -> BuildDirectory.copyOf(submission.path(), Files.createTempDirectory(folder, "program-")));
    }

    /**
     * Builds a submission that came from another machine, where it was unpacked.
     *
     * @throws UserException if a compiler is missing
     */
    public Program build(String name, String origin, Path unpacked, List<String> paths) throws UserException {
        return build(
                name,
                origin,
                () -> new BuildDirectory(unpacked, paths.stream().map(Path::of).toList()));
    }

    private interface Stocking {
        BuildDirectory stock() throws IOException, CompileException;
    }

    private Program build(String name, String origin, Stocking stocking) throws UserException {
        try {
            BuildDirectory directory = stocking.stock();
            for (Toolchain toolchain : ExecutableToolchain.hasRunFile(directory)
                    ? List.<Toolchain>of(new ExecutableToolchain())
                    : toolchains) {
                if (toolchain.recognises(directory)) {
                    ProcessSpec spec = toolchain.build(
                            directory,
                            (tool, flags) -> compile(directory, tool, flags),
                            lanes.limits().memory());
                    return new Program.Ready(name, lanes.performer(spec));
                }
            }
            throw new CompileException("found no Python, C, C++ or Java source, and no executable");
        } catch (CompileException e) {
            return e.of(name);
        } catch (MissingToolException e) {
            throw new UserException(origin + ": " + e.getMessage());
        } catch (IOException e) {
            return Program.Lost.unbuilt(name, origin, e);
        }
    }

    private void compile(BuildDirectory directory, Path tool, List<String> arguments)
            throws IOException, CompileException {
        // The first error is the one to read, and only the end of stderr is kept.
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "exec \"$@\" 2>&1", "sh", tool.toString()));
        command.addAll(arguments);
        ProcessSpec spec = new ProcessSpec(command, Executables.installation(tool), directory.folder());
        RunResult run = lanes.runTool(spec, COMPILER_LIMITS);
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
