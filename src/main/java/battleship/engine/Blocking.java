package battleship.engine;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.commons.io.function.IOSupplier;

/** Work that may block or fail, done away from the actors' threads. */
public final class Blocking {
    private Blocking() {}

    public static <T> CompletableFuture<T> call(IOSupplier<T> work, Executor threads) {
        return CompletableFuture.supplyAsync(work.asSupplier(), threads);
    }
}
