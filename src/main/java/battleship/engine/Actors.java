package battleship.engine;

import akka.actor.BootstrapSetup;
import akka.actor.typed.ActorSystem;
import akka.actor.typed.Behavior;
import akka.dispatch.ExecutionContexts;
import com.typesafe.config.Config;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An actor system on threads of our own. It starts in the background.
 *
 * <p>Akka's own pool answers a fatal error by shutting down in good order, which on a full heap never ends. These
 * threads tell the caller instead.
 */
final class Actors<P extends Executor> implements AutoCloseable {

    private final CompletableFuture<Void> fatalError = new CompletableFuture<>();
    private final P pool;
    private final CompletableFuture<ActorSystem<Guardian.Start>> system;

    /** Given up when the heap is full, to make room for saying so. */
    @SuppressWarnings("UnusedVariable")
    private volatile byte @Nullable [] reserve = new byte[1 << 20];

    Actors(Function<Thread.UncaughtExceptionHandler, P> poolMaker, Supplier<Config> settings) {
        P threads = poolMaker.apply(this::fail);
        this.pool = threads;
        this.system = CompletableFuture.supplyAsync(() -> ActorSystem.create(
                Guardian.create(),
                "battleship",
                BootstrapSetup.create(settings.get())
                        .withDefaultExecutionContext(ExecutionContexts.fromExecutor(threads))));
    }

    P pool() {
        return pool;
    }

    /** Starts an actor. The future ends as it does, or with a fatal error on any thread. */
    CompletableFuture<?> start(Behavior<?> actor) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        await(system).tell(new Guardian.Start(actor, done));
        return CompletableFuture.anyOf(done, fatalError);
    }

    /** Waits, and throws an unchecked failure as itself. */
    static <T> T await(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException failed) {
            if (failed.getCause() instanceof Error cause) {
                throw cause;
            }
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }

    /** Stops the actors, without waiting for them. */
    @Override
    public void close() {
        if (system.isDone() && !system.isCompletedExceptionally() && !fatalError.isDone()) {
            system.join().terminate();
        }
    }

    private void fail(Thread thread, Throwable error) {
        reserve = null;
        fatalError.completeExceptionally(error);
    }
}
