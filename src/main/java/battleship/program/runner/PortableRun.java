package battleship.program.runner;

import battleship.io.Shutdown;
import battleship.io.file.TempFiles;
import battleship.io.text.Bytes;
import battleship.program.process.CapturedOutput;
import battleship.program.process.Connection;
import battleship.program.process.Limits;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import battleship.program.process.RunResult.End;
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
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** One run of the {@link PortableRunner}, from its start to its result. */
final class PortableRun {
    private static final long LOOK_EVERY_MILLISECONDS = 15;
    private static final Set<Process> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Shutdown.cleanUpOnExit(() -> RUNNING.forEach(PortableRun::kill));
    }

    private final Limits limits;
    private final Path scratch;
    private final File in;
    private final File out;
    private final File err;
    private final Process process;
    private final long start = System.nanoTime();
    private Duration cpuTime = Duration.ZERO;
    private Duration uncounted = Duration.ZERO;
    private Duration waited = Duration.ZERO;
    private End end = End.EXITED;
    private volatile boolean idle;

    /** Without an {@code input}, stdin and stdout are the {@link #process}'s pipes. */
    PortableRun(NoSandbox folders, ProcessSpec spec, Limits limits, Optional<Bytes> input) throws IOException {
        this.limits = limits;
        this.scratch = folders.newScratch(spec);
        this.in = new File(scratch + ".in");
        this.out = new File(scratch + ".out");
        this.err = new File(scratch + ".err");
        ProcessBuilder builder =
                NoSandbox.builderIn(scratch, spec, spec.command()).redirectError(err);
        try {
            this.process = Shutdown.unlessExiting(() -> start(builder, input));
        } catch (IOException e) {
            removeFiles();
            throw e;
        }
    }

    Process process() {
        return process;
    }

    /** Whether it used no processor time between the last two looks. */
    boolean isIdle() {
        return idle;
    }

    /** Its idle time counts while it {@code holdsUp} the work. */
    RunResult await(BooleanSupplier holdsUp) throws IOException {
        try {
            while (!process.waitFor(LOOK_EVERY_MILLISECONDS, TimeUnit.MILLISECONDS) && look(holdsUp.getAsBoolean())) {
                // It goes on.
            }
            return result();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            kill(process);
            Shutdown.unlessExiting(() -> RUNNING.remove(process));
            removeFiles();
        }
    }

    /** See {@link Connection#restartClock}. */
    synchronized boolean restartClock() {
        if (!look(false)) {
            return false;
        }
        uncounted = cpuTime;
        waited = Duration.ZERO;
        return true;
    }

    synchronized void stop() {
        if (end == End.EXITED && process.isAlive()) {
            end = End.NEVER_ENDED;
        }
    }

    private Process start(ProcessBuilder builder, Optional<Bytes> input) throws IOException {
        if (input.isPresent()) {
            try (InputStream bytes = input.get().open()) {
                Files.copy(bytes, in.toPath());
            }
            builder.redirectInput(in).redirectOutput(out);
        }
        Process started = builder.start();
        RUNNING.add(started);
        return started;
    }

    /** Says whether it may go on. */
    private synchronized boolean look(boolean holdsUp) {
        Duration now = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .flatMap(member -> member.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
        idle = now.equals(cpuTime);
        waited = idle && holdsUp ? waited.plusMillis(LOOK_EVERY_MILLISECONDS) : waited;
        cpuTime = now;
        if (end == End.EXITED) {
            end = limits.passedBy(Math.max(out.length(), err.length()), 0, cpuTime.minus(uncounted))
                    .orElse(waited.compareTo(limits.waiting()) > 0 ? End.OUT_OF_WALL_TIME : End.EXITED);
        }
        return end == End.EXITED;
    }

    private synchronized RunResult result() throws IOException {
        Usage usage = new Usage(Duration.ofNanos(System.nanoTime() - start), cpuTime.minus(uncounted), 0);
        try (CapturedOutput output = new CapturedOutput()) {
            if (end == End.EXITED) {
                TempFiles.requireRoom(TempFiles.NEARLY_NO_ROOM);
                if (out.exists()) {
                    Files.copy(out.toPath(), output.stdout());
                }
                Files.copy(err.toPath(), output.stderr());
            }
            return RunResult.of(end, end == End.EXITED ? process.exitValue() : -1, output, usage, limits);
        }
    }

    private void removeFiles() {
        List.of(scratch, in.toPath(), out.toPath(), err.toPath()).forEach(TempFiles::remove);
    }

    /** Through its handle, since the process itself would also close the output that is yet to be read. */
    private static void kill(Process process) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
    }
}
