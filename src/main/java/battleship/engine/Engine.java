package battleship.engine;

import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;

/** The way into the actors from ordinary, blocking code, for work that is read and written. */
public final class Engine implements AutoCloseable {

    /** Enough that no thread runs dry while one slow case holds up the collector. */
    private static final int GAMES_A_JOB = 64;

    /** Each game may hold two open files and a batch, so this bounds both. */
    private static final int MOST_GAMES = 256;

    private final int jobs;
    private final Actors<ForkJoinPool> actors;

    /** Starts an engine that works on this many cases at once. It starts in the background, while cases are listed. */
    public Engine(int jobs) {
        this.jobs = jobs;
        // Last in, first out finishes the game at hand while it is in the processor's cache.
        boolean firstInFirstOut = false;
        this.actors = new Actors<>(
                onFatalError -> new ForkJoinPool(
                        Settings.threadsFor(jobs),
                        ForkJoinPool.defaultForkJoinWorkerThreadFactory,
                        onFatalError,
                        firstInFirstOut),
                () -> Settings.forJobs(jobs));
    }

    /**
     * Does the work in parallel, and returns when the last has been written.
     *
     * @throws IOException if a sink threw it
     */
    public void run(Iterator<? extends Job> work) throws IOException {
        int inFlight = Math.min(MOST_GAMES, jobs * GAMES_A_JOB);
        try {
            Actors.await(actors.start(Dispatcher.create(work, inFlight, BoardActor::create)));
        } catch (CompletionException failed) {
            if (failed.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw failed;
        }
    }

    @Override
    public void close() {
        actors.close();
    }
}
