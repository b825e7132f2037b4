package battleship.engine.threads;

import akka.actor.typed.Behavior;
import akka.actor.typed.ExtensibleBehavior;
import akka.actor.typed.Signal;
import akka.actor.typed.TypedActorContext;
import akka.actor.typed.javadsl.Behaviors;

/** A base for actors that exist by the thousand. {@code AbstractBehavior} would build a table of handlers for each. */
public abstract class LeanActor<T> extends ExtensibleBehavior<T> {

    protected abstract Behavior<T> onMessage(T message);

    @Override
    public final Behavior<T> receive(TypedActorContext<T> context, T message) {
        return onMessage(message);
    }

    @Override
    public final Behavior<T> receiveSignal(TypedActorContext<T> context, Signal signal) {
        return Behaviors.unhandled();
    }
}
