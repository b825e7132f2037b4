package battleship.engine;

import akka.actor.typed.ActorSystem;
import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** The way into the actors from ordinary, blocking code. */
public final class Engine {

    /** Enough that no thread runs dry while one slow case holds up the collector. */
    private static final int GAMES_A_JOB = 64;

    /** Each game may hold two open files and a batch, so this bounds both. */
    private static final int MOST_GAMES = 256;

    private final int jobs;

    /** An engine that works on this many cases at the same moment. */
    public Engine(int jobs) {
        this.jobs = jobs;
    }

    /**
     * Plays the matches in parallel, and returns when the last has been written.
     *
     * @throws IOException if a sink threw it
     */
    public void run(Iterator<? extends Match> matches) throws IOException {
        CompletableFuture<Void> done = new CompletableFuture<>();
        int inFlight = Math.min(MOST_GAMES, jobs * GAMES_A_JOB);
        ActorSystem<Dispatcher.Command> system =
                ActorSystem.create(Dispatcher.create(matches, inFlight, done), "battleship", Settings.forJobs(jobs));
        // Akka answers a full heap in any actor by shutting down, and keeps the error to itself.
        system.classicSystem()
                .registerOnTermination(() -> done.completeExceptionally(new OutOfMemoryError("the actors stopped")));
        try {
            done.join();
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
}
