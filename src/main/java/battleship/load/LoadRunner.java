package battleship.load;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** A load test that is ready to start, on this machine or on workers. */
public interface LoadRunner {
    /** Plays it to its end, or until {@code cancelled} completes. */
    FinalStats run(CompletableFuture<?> cancelled) throws IOException;
}
