package battleship.sandbox;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/** Empties one of a program's pipes as fast as it fills, so that the program never blocks, and keeps a bounded part. */
final class PipeReader {
    private static final Executor THREADS = Executors.newCachedThreadPool();

    private final ByteArrayOutputStream kept;
    private final CompletableFuture<Void> ended;

    private PipeReader(InputStream pipe, long most, ByteArrayOutputStream kept) {
        this.kept = kept;
        this.ended = CompletableFuture.runAsync(
                () -> {
                    try (pipe) {
                        IOUtils.copyLarge(pipe, kept, 0, most);
                    } catch (IOException closedByTheKill) {
                        // All that the program wrote before its end has been read.
                    }
                },
                THREADS);
    }

    /** Keeps one byte more than the limit, to show that it was passed, and then closes the pipe. */
    static PipeReader ofOutput(InputStream pipe, long limit) {
        return new PipeReader(pipe, limit + 1, new ByteArrayOutputStream());
    }

    /** Keeps the last {@code tail} bytes. */
    static PipeReader ofErrors(InputStream pipe, int tail) {
        return new PipeReader(pipe, Long.MAX_VALUE, new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, length);
                if (count > tail) {
                    System.arraycopy(buf, count - tail, buf, 0, tail);
                    count = tail;
                }
            }
        });
    }

    int size() {
        return kept.size();
    }

    /**
     * What was kept. Call it once the writers are dead; one that got away is not waited for long. It throws if reading
     * failed, as on a full heap, since the program is not to blame for what a closed pipe did to it.
     */
    byte[] bytes() {
        ended.completeOnTimeout(null, 2, TimeUnit.SECONDS).join();
        return kept.toByteArray();
    }
}
