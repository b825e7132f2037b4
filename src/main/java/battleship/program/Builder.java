package battleship.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.cases.Refusal;
import battleship.contain.Executables;
import battleship.contain.Execution;
import battleship.contain.Launch;
import battleship.contain.Limits;
import battleship.contain.Runner;
import battleship.engine.Engine;
import battleship.engine.Task;
import battleship.text.Visible;
import battleship.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** Compiles submissions, each once. Compilers are confined as programs are, since a source can include any file. */
public final class Builder {

    private static final Limits COMPILER_LIMITS = new Limits(Duration.ofSeconds(60), 2L << 30, 8 << 20);
    private static final int LONGEST_MESSAGE = 2000;

    private final List<Toolchain> toolchains =
            List.of(CFamily.CPP, CFamily.C, new Java(), new Python(), new Executable());
    private final AtomicReference<Refusal> missingTool = new AtomicReference<>();
    private final Runner runner;
    private final Path folder;
    private final long memory;

    /** A builder that works in {@code folder}, for programs that will have this much memory. */
    public Builder(Runner runner, Path folder, long memory) {
        this.runner = runner;
        this.folder = folder;
        this.memory = memory;
    }

    /**
     * Builds in parallel, and keeps the order.
     *
     * @throws Refusal if a compiler is missing
     */
    public List<Program> buildAll(List<Submission> submissions, Engine engine, Runnable afterEach) throws IOException {
        List<Program> programs = new ArrayList<>();
        engine.run(submissions.stream()
                .map(submission -> new Task<Program>(
                        () -> build(submission),
                        fault -> new Program.Lost(submission.name(), Words.fault(fault)),
                        program -> {
                            Refusal missing = missingTool.get();
                            if (missing != null) {
                                throw missing;
                            }
                            programs.add(program);
                            afterEach.run();
                        }))
                .iterator());
        return programs;
    }

    private Program build(Submission submission) {
        try {
            Workshop workshop = Workshop.copyOf(submission.path(), Files.createTempDirectory(folder, "program-"));
            for (Toolchain toolchain :
                    Executable.hasRunFile(workshop) ? List.<Toolchain>of(new Executable()) : toolchains) {
                if (toolchain.recognises(workshop)) {
                    Launch launch = toolchain.build(workshop, (tool, flags) -> compile(workshop, tool, flags), memory);
                    return new Program.Ready(submission.name(), launch);
                }
            }
            throw new Unbuildable("found no Python, C, C++ or Java source, and no executable");
        } catch (Unbuildable e) {
            return e.of(submission.name());
        } catch (IOException e) {
            if (e instanceof MissingTool) {
                missingTool.compareAndSet(null, new Refusal(submission.path() + ": " + e.getMessage()));
            }
            return new Program.Lost(submission.name(), submission.path() + ": cannot be built: " + Words.reason(e));
        }
    }

    private void compile(Workshop workshop, Path tool, List<String> arguments) throws IOException, Unbuildable {
        // The first error is the one to read, and only the end of stderr is kept.
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "exec \"$@\" 2>&1", "sh", tool.toString()));
        command.addAll(arguments);
        Launch launch = new Launch(command, Executables.installation(tool), workshop.folder());
        Execution run = runner.run(launch, new byte[0], COMPILER_LIMITS);
        if (run.end() != Execution.End.EXITED) {
            throw new Unbuildable("compiling it takes more than 60 s, 2 GiB of memory or 8 MiB of messages");
        }
        if (run.exitCode() == 126 || run.exitCode() == 127) {
            throw new IOException(tool + " does not start: " + new String(run.output(), UTF_8).strip());
        }
        if (!run.succeeded()) {
            throw new Unbuildable(
                    "it does not compile", Visible.shortened(new String(run.output(), UTF_8), LONGEST_MESSAGE));
        }
    }
}
