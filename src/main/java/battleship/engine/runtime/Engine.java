package battleship.engine.runtime;

import akka.actor.typed.ActorRef;
import battleship.engine.Dispatcher;
import battleship.engine.player.PlayableCase;
import battleship.engine.threads.Blocking;
import battleship.engine.threads.FatalErrors;
import battleship.game.play.OutputChunk;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** The way into the actors from ordinary, blocking code. */
public final class Engine implements AutoCloseable {
    /** Enough that no thread runs dry while one slow case holds up the collector. */
    private static final int CASES_A_JOB = 128;

    /** Each case may hold two open files and a batch, so this bounds both. */
    private static final int MOST_CASES = 256;

    private final int jobs;
    private final ExecutorService blocking;
    private final Actors actors;
    private volatile @Nullable ActorRef<Dispatcher.Command> dispatcher;

    /** An engine that works on this many cases at once. It starts in the background, while cases are listed. */
    public Engine(int jobs) {
        this.jobs = jobs;
        this.blocking = Executors.newFixedThreadPool(jobs, FatalErrors.threads("blocking"));

        // Last in, first out finishes the game at hand while it is in the processor's cache.
        boolean firstInFirstOut = false;
        this.actors = new Actors(Actors.pool(ActorConfig.threadsFor(jobs), firstInFirstOut), ActorConfig::forGames);
    }

    public int jobs() {
        return jobs;
    }

    public Actors actors() {
        return actors;
    }

    /** The threads for whatever reads or writes a file: one for each job, first come, first served. */
    public Executor blocking() {
        return blocking;
    }

    /** How many cases to have in flight. */
    public int window() {
        return Math.min(MOST_CASES, jobs * CASES_A_JOB);
    }

    /** Plays a case for a job of {@link #run}. The stage gives its last chunk, or the failure to open it. */
    public CompletionStage<OutputChunk> play(PlayableCase playable) {
        CompletableFuture<OutputChunk> lastChunk = new CompletableFuture<>();
        Objects.requireNonNull(dispatcher).tell(new Dispatcher.Open(playable, lastChunk));
        return lastChunk;
    }

    /**
     * Does the jobs, up to {@code window} at once, and returns when the collector has written them all in order.
     *
     * @param work an actor takes the jobs from it as there is room, so taking one must be quick
     * @throws IOException if a job or a write threw it
     */
    public void run(Stream<? extends Job> work, int window) throws IOException {
        if (dispatcher == null) {
            dispatcher = actors.spawn(Dispatcher.create(blocking), "dispatcher").ref();
        }
        Actors.await(actors.run(JobFeeder.create(work.iterator(), window, blocking)));
    }

    /** Starts work on each item, and has the collector hand the results to the sink in order, one at a time. */
    public <T, R> void collect(Stream<T> items, Function<T, CompletionStage<R>> start, int window, IOConsumer<R> sink)
            throws IOException {
        Function<T, Job> job = item -> output -> start.apply(item).thenApply(result -> () -> sink.accept(result));
        run(items.map(job), window);
    }

    /** The same for work that blocks. */
    public <T, R> void collect(Stream<T> items, IOFunction<T, R> work, IOConsumer<R> sink) throws IOException {
        collect(items, item -> Blocking.call(() -> work.apply(item), blocking), window(), sink);
    }

    @Override
    public void close() {
        actors.close();
        blocking.shutdown();
    }
}
