package battleship.engine.threads;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * Errors that end one of our threads, such as a full heap. Messages may be lost after one, so whoever waits for an
 * actor is told.
 *
 * <p>Akka's own threads would print the error and begin an orderly shutdown, which on a full heap never ends. So every
 * thread that Akka uses is made here.
 */
public final class FatalErrors {
    private static final CompletableFuture<Void> FIRST = new CompletableFuture<>();

    /** Given up when the heap is full, to make room for saying so. */
    @SuppressWarnings("UnusedVariable")
    private static volatile byte @Nullable [] reserve = new byte[1 << 20];

    public static final Thread.UncaughtExceptionHandler HANDLER = (thread, error) -> report(error);

    private FatalErrors() {}

    /** Makes daemon threads whose errors are reported here. */
    public static ThreadFactory threads(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler(HANDLER);
            return thread;
        };
    }

    public static void report(Throwable error) {
        reserve = null;
        FIRST.completeExceptionally(error);
    }

    /** It never completes normally. */
    public static CompletableFuture<Void> first() {
        return FIRST;
    }
}
