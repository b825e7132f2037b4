package battleship.contain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import battleship.cases.Scratch;
import battleship.contain.Execution.End;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Runs a command under limits, on the calling thread. Safe for several threads.
 *
 * <p>All three streams are files of this run's own. So no pipe can fill, break or be held open by an orphan, and one
 * thread is enough: it waits for the exit, and looks at the clock, the output and the memory as it does. An
 * {@link IOException} is our failure; whatever the program did is in the {@link Execution}.
 */
public final class Runner {

    public static final int MOST_PROCESSES = 256;

    private static final long LOOK_EVERY = Duration.ofMillis(15).toNanos();
    private static final int ERROR_TAIL = 2000;
    private static final long MOST_STDERR_KEPT = 16 << 20;
    private static final long LEAST_FREE_SPACE = 1 << 20;

    private final Confinement confinement;
    private final Path folder;
    private final AtomicLong runs = new AtomicLong();

    /** A runner that keeps its runs' files in {@code folder}. */
    public Runner(Confinement confinement, Path folder) {
        this.confinement = confinement;
        this.folder = folder;
    }

    public Execution run(Launch launch, byte[] input, Limits limits) throws IOException {
        Path scratch = folder.resolve("run-" + runs.incrementAndGet());
        File in = new File(scratch + ".in");
        File out = new File(scratch + ".out");
        File err = new File(scratch + ".err");
        try (RandomAccessFile stdout = new RandomAccessFile(out, "rw");
                RandomAccessFile stderr = new RandomAccessFile(err, "rw")) {
            try (OutputStream stdin = new FileOutputStream(in)) {
                stdin.write(input);
            }
            ProcessBuilder builder = confinement
                    .prepare(launch, scratch)
                    .redirectInput(in)
                    .redirectOutput(Redirect.appendTo(out))
                    .redirectError(Redirect.appendTo(err));
            Execution execution = supervise(builder, limits, stdout, stderr);
            if (out.getUsableSpace() < LEAST_FREE_SPACE && out.getTotalSpace() > 0) {
                throw new IOException("no space left in " + folder.getParent());
            }
            if (!execution.succeeded()) {
                confinement.vouchFor(launch, execution);
            }
            return execution;
        } finally {
            for (Path used : new Path[] {in.toPath(), out.toPath(), err.toPath(), scratch}) {
                Scratch.remove(used);
            }
        }
    }

    private static Execution supervise(
            ProcessBuilder builder, Limits limits, RandomAccessFile stdout, RandomAccessFile stderr)
            throws IOException {
        End end = null;
        int exitCode = -1;
        long elapsed = 0;
        try (ProcessTree tree = new ProcessTree(builder)) {
            long start = System.nanoTime();
            while (end == null) {
                boolean exited =
                        tree.root().waitFor(Math.min(LOOK_EVERY, limits.time().toNanos() - elapsed), NANOSECONDS);
                elapsed = System.nanoTime() - start;
                if (exited) {
                    end = End.EXITED;
                    exitCode = tree.root().exitValue();
                } else {
                    end = breach(tree, limits, stdout.length(), elapsed);
                    if (stderr.length() > MOST_STDERR_KEPT) {
                        stderr.setLength(0);
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        if (end == End.EXITED && stdout.length() > limits.output()) {
            end = End.TOO_MUCH_OUTPUT;
        }
        byte[] output = end == End.EXITED ? last(stdout, limits.output()) : new byte[0];
        return new Execution(
                end, exitCode, output, new String(last(stderr, ERROR_TAIL), UTF_8), Duration.ofNanos(elapsed));
    }

    private static @Nullable End breach(ProcessTree tree, Limits limits, long output, long elapsed) {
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

    private static byte[] last(RandomAccessFile file, long most) throws IOException {
        long length = file.length();
        byte[] bytes = new byte[(int) Math.min(length, most)];
        file.seek(length - bytes.length);
        file.readFully(bytes);
        return bytes;
    }
}
