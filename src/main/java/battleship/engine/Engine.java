package battleship.engine;

import akka.actor.BootstrapSetup;
import akka.actor.typed.ActorSystem;
import akka.dispatch.ExecutionContexts;
import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** The way into the actors from ordinary, blocking code. */
public final class Engine implements AutoCloseable {

    /** Enough that no thread runs dry while one slow case holds up the collector. */
    private static final int GAMES_A_JOB = 64;

    /** Each game may hold two open files and a batch, so this bounds both. */
    private static final int MOST_GAMES = 256;

    private final int jobs;
    private final ActorThreads threads;
    private final CompletableFuture<ActorSystem<Guardian.Start>> system;

    /** Starts an engine that works on this many cases at once. It starts in the background, while cases are listed. */
    public Engine(int jobs) {
        this.jobs = jobs;
        this.threads = new ActorThreads(jobs);
        this.system = CompletableFuture.supplyAsync(this::start);
    }

    /**
     * Does the work in parallel, and returns when the last has been written.
     *
     * @throws IOException if a sink threw it
     */
    public void run(Iterator<? extends Job> work) throws IOException {
        CompletableFuture<Void> done = new CompletableFuture<>();
        int inFlight = Math.min(MOST_GAMES, jobs * GAMES_A_JOB);
        try {
            system.join().tell(new Guardian.Start(Dispatcher.create(work, inFlight), done));
            CompletableFuture.anyOf(done, threads.fatalError()).join();
        } catch (CompletionException failed) {
            if (failed.getCause() instanceof IOException cause) {
                throw cause;
            }
            if (failed.getCause() instanceof Error cause) {
                throw cause;
            }
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }

    /** Stops the actors, without waiting for them. */
    @Override
    public void close() {
        if (system.isDone()
                && !system.isCompletedExceptionally()
                && !threads.fatalError().isDone()) {
            system.join().terminate();
        }
    }

    private ActorSystem<Guardian.Start> start() {
        BootstrapSetup setup = BootstrapSetup.create(Settings.forJobs(jobs))
                .withDefaultExecutionContext(ExecutionContexts.fromExecutor(threads.pool()));
        return ActorSystem.create(Guardian.create(), "battleship", setup);
    }
}
