package battleship.program.runner;

import battleship.io.Shutdown;
import battleship.io.file.TempFiles;
import battleship.io.text.Bytes;
import battleship.program.process.CapturedOutput;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import battleship.program.process.RunResult.End;
import battleship.program.process.SandboxKind;
import battleship.program.process.Usage;
import battleship.program.sandbox.box.NoSandbox;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs commands with what Java alone offers, for systems other than Linux. It measures no memory, and has no sandbox. */
public final class PortableRunner implements ProcessRunner {
    private static final long LOOK_EVERY_MILLISECONDS = 15;
    private static final Set<Process> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Shutdown.cleanUpOnExit(() -> RUNNING.forEach(PortableRunner::kill));
    }

    private final NoSandbox folders;

    public PortableRunner(NoSandbox folders) {
        this.folders = folders;
    }

    @Override
    public RunResult run(ProcessSpec spec, Bytes input, Limits limits) throws IOException {
        Path scratch = folders.newScratch(spec);
        File in = new File(scratch + ".in");
        File out = new File(scratch + ".out");
        File err = new File(scratch + ".err");
        try (InputStream bytes = input.open()) {
            Process process = Shutdown.unlessExiting(() -> {
                Files.copy(bytes, in.toPath());
                Process started = NoSandbox.builderIn(scratch, spec, spec.command())
                        .redirectInput(in)
                        .redirectOutput(out)
                        .redirectError(err)
                        .start();
                RUNNING.add(started);
                return started;
            });
            try {
                return await(process, out, err, limits);
            } finally {
                kill(process);
                Shutdown.unlessExiting(() -> RUNNING.remove(process));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            List.of(scratch, in.toPath(), out.toPath(), err.toPath()).forEach(TempFiles::remove);
        }
    }

    @Override
    public SandboxKind sandbox() {
        return SandboxKind.NONE;
    }

    @Override
    public void close() {}

    private static RunResult await(Process process, File out, File err, Limits limits)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        Duration cpuTime = Duration.ZERO;
        Duration waited = Duration.ZERO;
        End end = End.EXITED;
        while (end == End.EXITED && !process.waitFor(LOOK_EVERY_MILLISECONDS, TimeUnit.MILLISECONDS)) {
            Duration now = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .flatMap(member -> member.info().totalCpuDuration().stream())
                    .reduce(Duration.ZERO, Duration::plus);
            waited = now.equals(cpuTime) ? waited.plusMillis(LOOK_EVERY_MILLISECONDS) : waited;
            cpuTime = now;
            end = limits.passedBy(Math.max(out.length(), err.length()), 0, cpuTime)
                    .orElse(waited.compareTo(limits.waiting()) > 0 ? End.OUT_OF_WALL_TIME : End.EXITED);
        }
        Usage usage = new Usage(Duration.ofNanos(System.nanoTime() - start), cpuTime, 0);
        try (CapturedOutput output = new CapturedOutput()) {
            if (end == End.EXITED) {
                TempFiles.requireRoom(TempFiles.NEARLY_NO_ROOM);
                Files.copy(out.toPath(), output.stdout());
                Files.copy(err.toPath(), output.stderr());
            }
            return RunResult.of(end, end == End.EXITED ? process.exitValue() : -1, output, usage, limits);
        }
    }

    private static void kill(Process process) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
