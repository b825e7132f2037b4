package battleship.engine.runtime;

import java.util.concurrent.CompletionStage;
import org.apache.commons.io.function.IORunnable;

/** Work whose output the collector writes in its turn. */
public interface Job {
    /** The way to the collector for output that cannot wait for the job's end. */
    interface Output {
        /** Sends a write. The job may send another once the stage has completed. */
        CompletionStage<?> send(IORunnable write);
    }

    /** Starts the work, and must not block. The stage gives the job's last write; a failed one ends the whole run. */
    CompletionStage<IORunnable> start(Output output);
}
