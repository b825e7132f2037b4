package battleship.engine;

import java.io.IOException;

/** Where a job's output goes. The collector calls all sinks one at a time and in job order, so they need no locks. */
@FunctionalInterface
public interface Sink<T> {

    /**
     * Takes the job's next piece of output. It may block.
     *
     * @throws IOException to end the whole run, as when stdout is closed
     */
    void write(T piece) throws IOException;

    default Sink<T> andThen(Runnable afterEach) {
        return piece -> {
            write(piece);
            afterEach.run();
        };
    }
}
