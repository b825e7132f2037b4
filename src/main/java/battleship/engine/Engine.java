package battleship.engine;

import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The way into the actors from ordinary, blocking code, for work that is read and written. */
public final class Engine implements AutoCloseable {

    /** Enough that no thread runs dry while one slow case holds up the collector. */
    private static final int GAMES_A_JOB = 64;

    /** Each game may hold two open files and a batch, so this bounds both. */
    private static final int MOST_GAMES = 256;

    /** Results may be this far ahead of the slowest run when the work is done on other machines. */
    private static final int MOST_TASKS = 8192;

    private final ThreadPoolExecutor blocking;
    private volatile int inFlight;
    private final Actors<ForkJoinPool> actors;

    /** Starts an engine that works on this many cases at once. It starts in the background, while cases are listed. */
    public Engine(int jobs) {
        this.blocking = new ThreadPoolExecutor(
                jobs, Integer.MAX_VALUE, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Engine::daemon);
        this.inFlight = Math.min(MOST_GAMES, jobs * GAMES_A_JOB);
        // Last in, first out finishes the game at hand while it is in the processor's cache.
        boolean firstInFirstOut = false;
        this.actors = new Actors<>(
                onFatalError -> new ForkJoinPool(
                        ActorConfig.threadsFor(jobs),
                        ForkJoinPool.defaultForkJoinWorkerThreadFactory,
                        onFatalError,
                        firstInFirstOut),
                ActorConfig::usual);
    }

    /** From now on this many tasks may block at once, for they only wait for other machines. No match may follow. */
    public void widen(int tasks) {
        blocking.setCorePoolSize(Math.max(1, tasks));
        inFlight = MOST_TASKS;
    }

    /**
     * Does the work in parallel, and returns when the last has been written.
     *
     * @throws IOException if a sink threw it
     */
    public void run(Iterator<? extends Job> work) throws IOException {
        try {
            Actors.await(actors.start(Dispatcher.create(work, inFlight, BoardActor::create, blocking)));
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
        blocking.shutdown();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "blocking");
        thread.setDaemon(true);
        return thread;
    }
}
