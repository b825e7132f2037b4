package battleship.io;

import battleship.io.error.Faults;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.io.function.IOSupplier;
import org.jline.utils.Signals;

/** What the process does as it ends, by Ctrl-C too. Of each kind of action, the last one added runs first. */
public final class Shutdown {
    private static final long SOON_MILLISECONDS = 20;
    private static final Deque<Runnable> ACTIONS = new ConcurrentLinkedDeque<>();
    private static final Deque<Runnable> CLEAN_UPS = new ConcurrentLinkedDeque<>();
    private static final ReadWriteLock CLEANING = new ReentrantReadWriteLock();
    private static final CountDownLatch BEGUN = new CountDownLatch(1);

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::run, "shutdown"));
    }

    private Shutdown() {}

    public static void onExit(Runnable action) {
        ACTIONS.push(action);
    }

    /** Adds an action that follows all of {@link #onExit}, once nothing can be started any more. */
    public static void cleanUpOnExit(Runnable action) {
        CLEAN_UPS.push(action);
    }

    /** Does the work, unless the clean-up has begun. Then it waits for the end of the process. */
    public static <T> T unlessExiting(IOSupplier<T> work) throws IOException {
        CLEANING.readLock().lock();
        try {
            return work.get();
        } finally {
            CLEANING.readLock().unlock();
        }
    }

    public static boolean hasBegun() {
        return BEGUN.getCount() == 0;
    }

    /** Waits for the end of the process, if that begins within this time. */
    public static void awaitIfComing(Duration time) throws InterruptedIOException {
        try {
            if (BEGUN.await(time.toMillis(), TimeUnit.MILLISECONDS)) {
                Thread.currentThread().join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private static void run() {
        BEGUN.countDown();
        // The actions may wait for games or for other machines. A second Ctrl-C ends the wait, and the clean-up still
        // follows.
        CompletableFuture<Void> waited = new CompletableFuture<>();

        Thread actions = new Thread(
                () -> {
                    ACTIONS.forEach(Shutdown::attempt);
                    waited.complete(null);
                },
                "shutdown-actions");
        actions.start();
        // Most ends have nothing to wait for, and are spared the 20 ms that it takes to listen for a signal.
        if (!isSoonOver(actions)) {
            attempt(() -> Signals.register("INT", () -> waited.complete(null)));
        }
        waited.join();
        CLEANING.writeLock().lock();
        CLEAN_UPS.forEach(Shutdown::attempt);
    }

    private static boolean isSoonOver(Thread thread) {
        try {
            thread.join(SOON_MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return !thread.isAlive();
    }

    /** An action that fails, as on a full heap, must not leave programs running. */
    private static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException | Error fault) {
            Faults.report(fault);
        }
    }
}
