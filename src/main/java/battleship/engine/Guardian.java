package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.ChildFailed;
import akka.actor.typed.PostStop;
import akka.actor.typed.Terminated;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** The top actor. It starts a dispatcher for each run, and sees that the caller hears of its end, however it ends. */
final class Guardian extends AbstractBehavior<Guardian.Start> {

    record Start(Behavior<?> dispatcher, CompletableFuture<Void> done) {}

    static Behavior<Start> create() {
        return Behaviors.setup(Guardian::new);
    }

    private final Map<ActorRef<?>, CompletableFuture<Void>> runs = new HashMap<>();

    private Guardian(ActorContext<Start> context) {
        super(context);
    }

    @Override
    public Receive<Start> createReceive() {
        return newReceiveBuilder()
                .onMessage(Start.class, this::onStart)
                .onSignal(Terminated.class, this::onTerminated)
                .onSignal(PostStop.class, stop -> onPostStop())
                .build();
    }

    private Behavior<Start> onStart(Start start) {
        ActorRef<?> dispatcher = getContext().spawnAnonymous(start.dispatcher());
        getContext().watch(dispatcher);
        runs.put(dispatcher, start.done());
        return this;
    }

    private Behavior<Start> onTerminated(Terminated ended) {
        CompletableFuture<Void> done = Objects.requireNonNull(runs.remove(ended.getRef()));
        if (ended instanceof ChildFailed failed) {
            done.completeExceptionally(failed.getCause());
        } else {
            done.complete(null);
        }
        return this;
    }

    /** Akka shuts down when one of its own threads meets a full heap, and keeps the error to itself. */
    private Behavior<Start> onPostStop() {
        runs.values().forEach(done -> done.completeExceptionally(new OutOfMemoryError("the actors were stopped")));
        return this;
    }
}
