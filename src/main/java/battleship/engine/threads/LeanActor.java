package battleship.engine.threads;

import akka.actor.typed.Behavior;
import akka.actor.typed.ExtensibleBehavior;
import akka.actor.typed.Signal;
import akka.actor.typed.Terminated;
import akka.actor.typed.TypedActorContext;
import akka.actor.typed.javadsl.Behaviors;

/** A base for the actors that every case needs. {@code AbstractBehavior} builds a table of handlers for each, and searches it for each message. */
public abstract class LeanActor<T> extends ExtensibleBehavior<T> {

    protected abstract Behavior<T> onMessage(T message);

    /** An actor that it watches has ended. */
    protected Behavior<T> onTerminated(Terminated ended) {
        return Behaviors.unhandled();
    }

    @Override
    public final Behavior<T> receive(TypedActorContext<T> context, T message) {
        return onMessage(message);
    }

    @Override
    public final Behavior<T> receiveSignal(TypedActorContext<T> context, Signal signal) {
        return signal instanceof Terminated ended ? onTerminated(ended) : Behaviors.unhandled();
    }
}
