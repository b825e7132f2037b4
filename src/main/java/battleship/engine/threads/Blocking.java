package battleship.engine.threads;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;

/** Work that may block or fail, done away from the actors' threads. */
public final class Blocking {
    /** A thread for each task, for work that is bounded elsewhere, as runs are by a worker's slots. */
    public static final Executor OWN_THREAD = Executors.newCachedThreadPool(FatalErrors.threads("waiting"));

    private Blocking() {}

    public static <T> CompletableFuture<T> call(IOSupplier<T> work, Executor threads) {
        return CompletableFuture.supplyAsync(work.asSupplier(), threads);
    }

    public static CompletableFuture<Void> run(IORunnable work, Executor threads) {
        return CompletableFuture.runAsync(work.asRunnable(), threads);
    }
}
