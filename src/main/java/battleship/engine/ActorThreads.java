package battleship.engine;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/**
 * The threads that actors run on.
 *
 * <p>Akka's own pool answers a fatal error by shutting down in good order, which on a full heap never ends. This one
 * tells the caller instead.
 */
final class ActorThreads {

    private final CompletableFuture<Void> fatalError = new CompletableFuture<>();
    private final ForkJoinPool pool;

    /** Given up when the heap is full, to make room for saying so. */
    @SuppressWarnings("UnusedVariable")
    private volatile byte @Nullable [] reserve = new byte[1 << 20];

    ActorThreads(int jobs) {
        int threads = Math.min(jobs, Runtime.getRuntime().availableProcessors());
        // Last in, first out finishes the game at hand while it is in the processor's cache.
        boolean firstInFirstOut = false;
        pool = new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, this::fail, firstInFirstOut);
    }

    ForkJoinPool pool() {
        return pool;
    }

    /** Never completes normally. */
    CompletableFuture<Void> fatalError() {
        return fatalError;
    }

    private void fail(Thread thread, Throwable error) {
        reserve = null;
        fatalError.completeExceptionally(error);
    }
}
