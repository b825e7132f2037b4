package battleship.engine.runtime;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.ChildFailed;
import akka.actor.typed.Terminated;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The top actor. It starts actors for ordinary code, and tells that code how each one ended. */
public final class Guardian extends AbstractBehavior<Guardian.Start<?>> {
    public record Start<T>(
            Behavior<T> actor,
            @Nullable String name,
            CompletableFuture<ActorRef<T>> started,
            CompletableFuture<Void> stopped) {}

    public static Behavior<Start<?>> create() {
        return Behaviors.setup(Guardian::new);
    }

    private final Map<ActorRef<?>, Start<?>> children = new HashMap<>();

    private Guardian(ActorContext<Start<?>> context) {
        super(context);
    }

    @Override
    public Receive<Start<?>> createReceive() {
        return newReceiveBuilder()
                .onAnyMessage(this::onStart)
                .onSignal(Terminated.class, this::onTerminated)
                .build();
    }

    private <T> Behavior<Start<?>> onStart(Start<T> start) {
        ActorRef<T> child = start.name() == null
                ? getContext().spawnAnonymous(start.actor())
                : getContext().spawn(start.actor(), start.name());
        getContext().watch(child);
        children.put(child, start);
        start.started().complete(child);
        return this;
    }

    private Behavior<Start<?>> onTerminated(Terminated ended) {
        Start<?> start = Objects.requireNonNull(children.remove(ended.getRef()));
        if (ended instanceof ChildFailed failed) {
            start.stopped().completeExceptionally(failed.getCause());
        } else {
            start.stopped().complete(null);
        }
        return this;
    }
}
