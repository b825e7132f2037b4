package battleship.sandbox;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/** Empties one of a program's pipes as fast as it fills, so that the program never blocks, and keeps a bounded part. */
final class PipeReader {
    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "pipe-reader");
        thread.setDaemon(true);
        return thread;
    });

    private final ByteArrayOutputStream kept;
    private final CountDownLatch ended = new CountDownLatch(1);

    private PipeReader(InputStream pipe, long most, ByteArrayOutputStream kept) {
        this.kept = kept;
        THREADS.execute(() -> {
            try (pipe) {
                IOUtils.copyLarge(pipe, kept, 0, most);
            } catch (IOException closedByTheKill) {
                // All that the program wrote before its end has been read.
            } finally {
                ended.countDown();
            }
        });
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

    /** What was kept. Call it once the writers are dead; one that got away is not waited for long. */
    byte[] bytes() throws InterruptedException {
        ended.await(2, TimeUnit.SECONDS);
        return kept.toByteArray();
    }
}
