package battleship.engine.runtime;

import akka.actor.BootstrapSetup;
import akka.actor.typed.ActorRef;
import akka.actor.typed.ActorSystem;
import akka.actor.typed.Behavior;
import akka.dispatch.ExecutionContexts;
import battleship.engine.BoardActor;
import battleship.engine.GameActor;
import battleship.engine.player.Player;
import battleship.engine.threads.ActorThreads;
import battleship.engine.threads.FatalErrors;
import battleship.game.rules.Setup;
import battleship.io.error.Faults;
import com.typesafe.config.Config;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import org.apache.commons.io.function.Erase;
import org.jspecify.annotations.Nullable;

/** An actor system as ordinary code uses it. It starts in the background, on threads that the caller supplies. */
public final class Actors implements AutoCloseable {
    private final ActorThreads threads;
    private final CompletableFuture<ActorSystem<Guardian.Start<?>>> system;

    public Actors(Executor pool, Supplier<Config> config) {
        this.threads = new ActorThreads(pool);
        this.system = CompletableFuture.supplyAsync(() -> ActorSystem.create(
                Guardian.create(),
                "battleship",
                BootstrapSetup.create(ActorConfig.withLogging(config.get()))
                        .withDefaultExecutionContext(ExecutionContexts.fromExecutor(threads))));
    }

    public static Executor pool(int threads, boolean firstInFirstOut) {
        return new ForkJoinPool(
                threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, FatalErrors.HANDLER, firstInFirstOut);
    }

    public ActorSystem<?> system() throws IOException {
        return await(system);
    }

    /** An actor that others rely on, so that its failure is fatal. */
    public record Service<T>(ActorRef<T> ref, CompletableFuture<?> stopped) {}

    public <T> Service<T> spawn(Behavior<T> actor, String name) throws IOException {
        Guardian.Start<T> start = start(actor, name);
        return new Service<>(await(start.started()), start.stopped().exceptionally(failure -> {
            FatalErrors.report(failure);
            return null;
        }));
    }

    /** Starts an actor. The future ends as it does, with its exception if it fails, or with a fatal error. */
    public CompletableFuture<?> run(Behavior<?> actor) throws IOException {
        return CompletableFuture.anyOf(start(actor, null).stopped(), FatalErrors.first());
    }

    /** See {@link ActorThreads#runHere}. */
    public void runHere(Runnable send) {
        threads.runHere(send);
    }

    /** Has a game actor and its boards play with this player, and ends as {@link #run} does. */
    public CompletableFuture<?> play(Setup setup, Player player) throws IOException {
        return run(GameActor.create(setup, player, BoardActor::create));
    }

    /** Waits for the future or for a fatal error, and throws a failure as itself. */
    public static <T> T await(CompletableFuture<T> future) throws IOException {
        try {
            CompletableFuture.anyOf(future, FatalErrors.first()).join();
            return future.join();
        } catch (CompletionException failed) {
            throw Erase.rethrow(Faults.causeOf(failed));
        }
    }

    /** Stops the actors, without waiting for them. */
    @Override
    public void close() {
        if (!FatalErrors.first().isDone()) {
            var unused = system.thenAccept(ActorSystem::terminate);
        }
    }

    private <T> Guardian.Start<T> start(Behavior<T> actor, @Nullable String name) throws IOException {
        Guardian.Start<T> start =
                new Guardian.Start<>(actor, name, new CompletableFuture<>(), new CompletableFuture<>());
        await(system).tell(start);
        return start;
    }
}
