package battleship.cli;

import battleship.io.Shutdown;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a request to stop, and keeps the process alive until the work has been finished off. */
final class Interruption implements AutoCloseable {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    private final CompletableFuture<Void> requested = new CompletableFuture<>();
    private final CompletableFuture<Void> finished = new CompletableFuture<>();

    Interruption(Runnable acknowledge) {
        Shutdown.onExit(() -> {
            if (!finished.isDone()) {
                requested.complete(null);
                acknowledge.run();
                finished.completeOnTimeout(null, LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS)
                        .join();
            }
        });
    }

    CompletableFuture<Void> requested() {
        return requested;
    }

    @Override
    public void close() {
        finished.complete(null);
    }
}
