package battleship.sandbox;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Empties one of a program's pipes as fast as it fills, so that the program never blocks, and keeps a bounded part. */
final class PipeReader {

    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "pipe-reader");
        thread.setDaemon(true);
        return thread;
    });

    private final int keep;
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final CountDownLatch ended = new CountDownLatch(1);
    private long total;

    private PipeReader(int keep) {
        this.keep = keep;
    }

    /** Keeps the first {@code most} bytes, and reads on only to count. */
    static PipeReader ofOutput(InputStream pipe, int most) {
        return new PipeReader(most).start(pipe, false);
    }

    /** Keeps the last {@code most} bytes. */
    static PipeReader ofErrors(InputStream pipe, int most) {
        return new PipeReader(most).start(pipe, true);
    }

    synchronized long total() {
        return total;
    }

    /** What was kept. Call it once the writers are dead; one that got away is not waited for long. */
    byte[] bytes() throws InterruptedException {
        ended.await(2, TimeUnit.SECONDS);
        return tail();
    }

    private PipeReader start(InputStream pipe, boolean sliding) {
        THREADS.execute(() -> {
            try (pipe) {
                byte[] buffer = new byte[8192];
                for (int count = pipe.read(buffer); count >= 0; count = pipe.read(buffer)) {
                    take(buffer, count, sliding);
                }
            } catch (IOException closedByTheKill) {
                // All that the program wrote before its end has been read.
            } finally {
                ended.countDown();
            }
        });
        return this;
    }

    private synchronized void take(byte[] buffer, int count, boolean sliding) {
        total += count;
        if (sliding && kept.size() > 2 * keep) {
            byte[] tail = tail();
            kept.reset();
            kept.writeBytes(tail);
        }
        if (sliding || total <= keep) {
            kept.write(buffer, 0, count);
        }
    }

    private synchronized byte[] tail() {
        byte[] all = kept.toByteArray();
        return all.length <= keep ? all : Arrays.copyOfRange(all, all.length - keep, all.length);
    }
}
