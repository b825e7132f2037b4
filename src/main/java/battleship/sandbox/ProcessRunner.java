package battleship.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import battleship.io.Shutdown;
import battleship.io.TempFiles;
import battleship.sandbox.RunResult.End;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a command under limits. Safe for several threads.
 *
 * <p>Stdin is a file of this run's own, which the program may seek in or ignore; stdout and stderr are pipes that are
 * drained. The calling thread waits for the exit, and looks at the clock, the output and the memory as it does. An
 * {@link IOException} is our failure; whatever the program did is in the {@link RunResult}.
 */
public final class ProcessRunner {

    public static final int MOST_PROCESSES = 256;

    private static final long LOOK_EVERY = Duration.ofMillis(15).toNanos();

    /** Enough for the whole of a Java stack overflow, whose first line is the one that matters. */
    private static final int ERROR_TAIL = 128 << 10;

    /** Ended by SIGHUP, SIGINT or SIGTERM. Those may have been meant for the grader, which is slower to notice them. */
    private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

    private final Sandbox sandbox;
    private final Path folder;
    private final AtomicLong runs = new AtomicLong();

    /** A runner that keeps its runs' files in {@code folder}. */
    public ProcessRunner(Sandbox sandbox, Path folder) {
        this.sandbox = sandbox;
        this.folder = folder;
    }

    public RunResult run(ProcessSpec spec, byte[] input, Limits limits) throws IOException {
        Path scratch = folder.resolve("run-" + runs.incrementAndGet());
        File in = new File(scratch + ".in");
        try {
            ProcessBuilder builder = Shutdown.unlessExiting(() -> {
                Files.write(in.toPath(), input);
                return sandbox.prepare(spec, scratch).redirectInput(in);
            });
            RunResult result = supervise(builder, limits, () -> in.length() - input.length);
            if (!result.succeeded()) {
                sandbox.checkAfterFailure(spec, result);
            }
            return result;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            TempFiles.remove(in.toPath());
            TempFiles.remove(scratch);
        }
    }

    /** Even a sandboxed program can reopen its stdin to write, so what it adds there counts as output. */
    private static RunResult supervise(ProcessBuilder builder, Limits limits, LongSupplier addedToStdin)
            throws IOException, InterruptedException {
        End end = null;
        int exitCode = -1;
        long elapsed = 0;
        PipeReader stdout;
        PipeReader stderr;
        try (ProcessTree tree = ProcessTree.start(builder)) {
            long start = System.nanoTime();
            stdout = PipeReader.ofOutput(tree.root().getInputStream(), limits.output());
            stderr = PipeReader.ofErrors(tree.root().getErrorStream(), ERROR_TAIL);
            while (end == null) {
                boolean exited =
                        tree.root().waitFor(Math.min(LOOK_EVERY, limits.time().toNanos() - elapsed), NANOSECONDS);
                elapsed = System.nanoTime() - start;
                if (exited) {
                    end = End.EXITED;
                    exitCode = tree.root().exitValue();
                } else {
                    end = exceededLimit(tree, limits, Math.max(stdout.size(), addedToStdin.getAsLong()), elapsed);
                }
            }
            if (INTERRUPTED.contains(exitCode)) {
                Shutdown.awaitIfComing(Duration.ofSeconds(1));
            }
        }
        byte[] output = end == End.EXITED ? stdout.bytes() : new byte[0];
        if (end == End.EXITED && stdout.size() > limits.output()) {
            end = End.TOO_MUCH_OUTPUT;
        }
        String errors = exitCode > 0 ? new String(stderr.bytes(), UTF_8) : "";
        return new RunResult(end, exitCode, output, errors, Duration.ofNanos(elapsed));
    }

    private static @Nullable End exceededLimit(ProcessTree tree, Limits limits, long output, long elapsed) {
        if (output > limits.output()) {
            return End.TOO_MUCH_OUTPUT;
        }
        ProcessTree.Usage usage = tree.usage(limits.memory());
        if (usage.memory() > limits.memory()) {
            return End.OUT_OF_MEMORY;
        }
        if (usage.processes() > MOST_PROCESSES) {
            return End.TOO_MANY_PROCESSES;
        }
        return elapsed >= limits.time().toNanos() ? End.OUT_OF_TIME : null;
    }
}
