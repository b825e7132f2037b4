package battleship.engine.runtime;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.ChildFailed;
import akka.actor.typed.Terminated;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.threads.LeanActor;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The top actor. It starts actors for ordinary code, and tells that code how each one ended. */
public final class Guardian extends LeanActor<Guardian.Start<?>> {
    public record Start<T>(
            Behavior<T> actor,
            @Nullable String name,
            CompletableFuture<ActorRef<T>> started,
            CompletableFuture<Void> stopped) {}

    public static Behavior<Start<?>> create() {
        return Behaviors.setup(Guardian::new);
    }

    private final ActorContext<Start<?>> context;
    private final Map<ActorRef<?>, Start<?>> children = new HashMap<>();

    private Guardian(ActorContext<Start<?>> context) {
        this.context = context;
    }

    @Override
    protected Behavior<Start<?>> onMessage(Start<?> start) {
        return onStart(start);
    }

    private <T> Behavior<Start<?>> onStart(Start<T> start) {
        ActorRef<T> child = start.name() == null
                ? context.spawnAnonymous(start.actor())
                : context.spawn(start.actor(), start.name());
        context.watch(child);
        children.put(child, start);
        start.started().complete(child);
        return this;
    }

    @Override
    protected Behavior<Start<?>> onTerminated(Terminated ended) {
        Start<?> start = Objects.requireNonNull(children.remove(ended.getRef()));
        if (ended instanceof ChildFailed failed) {
            start.stopped().completeExceptionally(failed.getCause());
        } else {
            start.stopped().complete(null);
        }
        return this;
    }
}
