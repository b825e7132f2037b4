package battleship.cluster.coordinator;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.PostStop;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import akka.actor.typed.javadsl.ReceiveBuilder;
import akka.actor.typed.javadsl.TimerScheduler;
import battleship.cluster.link.Liveness;
import battleship.cluster.link.Message;
import battleship.cluster.link.Peer;
import battleship.io.message.Messages;
import battleship.program.process.SandboxKind;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The coordinator's side of one worker's link. It admits the worker, passes on what it says, and stops when it is lost.
 *
 * <p>A worker that is still joining may be silent for long on a busy machine, so it gets all of {@code --wait}.
 */
public final class WorkerConnection extends AbstractBehavior<WorkerConnection.Command> {
    public sealed interface Command {}

    /** Has the worker's further messages sent to this actor. */
    record Subscribe(ActorRef<Inbound> subscriber) implements Command {}

    /** Gives up on the worker. */
    record Drop(String reason) implements Command {}

    /** Tells the worker that the job is over, and stops once it has left. */
    record Dismiss() implements Command {}

    private record FromLink(Peer.Event event) implements Command {}

    private record Check() implements Command {}

    /** A worker that has been admitted. */
    public record Joined(Peer peer, int jobs, @Nullable SandboxKind sandbox, ActorRef<Command> connection) {}

    record Inbound(Joined from, Message message) {}

    /** What all of a coordinator's connections share. */
    public record Settings(Message.JobConfig job, Duration waitLimit, Duration lostAfter, Consumer<String> notices) {}

    public static Behavior<Command> create(Peer.Opener link, Settings settings, ActorRef<Joined> registry) {
        return Behaviors.setup(context ->
                Behaviors.withTimers(timers -> new WorkerConnection(context, timers, link, settings, registry)));
    }

    private final TimerScheduler<Command> timers;
    private final Peer peer;
    private final Settings settings;
    private final ActorRef<Joined> registry;
    private int jobs;
    private @Nullable ActorRef<Inbound> subscriber;

    private WorkerConnection(
            ActorContext<Command> context,
            TimerScheduler<Command> timers,
            Peer.Opener link,
            Settings settings,
            ActorRef<Joined> registry) {
        super(context);
        this.timers = timers;
        this.peer = link.open(context.messageAdapter(Peer.Event.class, FromLink::new));
        this.settings = settings;
        this.registry = registry;
        timers.startSingleTimer(
                new Drop("it did not finish joining in " + Messages.time(settings.waitLimit())), settings.waitLimit());
    }

    /** The worker is joining. */
    @Override
    public Receive<Command> createReceive() {
        return inEveryState()
                .onMessage(
                        FromLink.class,
                        from -> from.event() instanceof Peer.Received received
                                ? onHandshake(received.message())
                                : Behaviors.stopped())
                .onMessage(Drop.class, drop -> stopSaying("cannot take part: " + drop.reason()))
                .build();
    }

    private Behavior<Command> onHandshake(Message message) {
        if (message instanceof Message.Refused refused) {
            return stopSaying("cannot take part: " + refused.reason());
        }
        if (message instanceof Message.Accepted accepted) {
            return admit(accepted.sandbox());
        }
        Message.Greeting greeting = (Message.Greeting) message;
        if (!greeting.version().equals(Message.VERSION)) {
            String reason = "the worker is version " + greeting.version() + ", and the coordinator " + Message.VERSION;
            settings.notices().accept("Refused worker " + peer.name() + ": " + reason);
            return leavingAfter(new Message.Refused(reason));
        }
        jobs = greeting.jobs();
        peer.send(settings.job());
        return Behaviors.same();
    }

    private Behavior<Command> admit(@Nullable SandboxKind sandbox) {
        settings.notices().accept("Worker " + peer.name() + " joined, with " + Messages.count(jobs, "job") + ".");

        Joined joined = new Joined(peer, jobs, sandbox, getContext().getSelf());
        registry.tell(joined);
        timers.cancelAll();
        timers.startTimerWithFixedDelay(new Check(), Liveness.CHECK_EVERY);
        return working(joined, new Liveness(peer, settings.lostAfter()));
    }

    private Behavior<Command> working(Joined joined, Liveness liveness) {
        return inEveryState()
                .onMessage(FromLink.class, from -> onEvent(from.event(), joined))
                .onMessage(Subscribe.class, this::onSubscribe)
                .onMessage(
                        Check.class,
                        check -> liveness.isLost()
                                ? stopSaying("is lost: it fell silent, or was restarted.")
                                : Behaviors.same())
                .onMessage(Drop.class, drop -> stopSaying("is lost: " + drop.reason() + "."))
                .build();
    }

    private Behavior<Command> onSubscribe(Subscribe subscribe) {
        subscriber = subscribe.subscriber();
        return Behaviors.same();
    }

    private Behavior<Command> onEvent(Peer.Event event, Joined joined) {
        if (!(event instanceof Peer.Received received)) {
            return stopSaying("is lost: it left, or the connection broke.");
        }
        Objects.requireNonNull(subscriber, "a worker spoke before it was asked")
                .tell(new Inbound(joined, received.message()));
        return Behaviors.same();
    }

    /** Closing the link now might lose the last message, so that is left to the worker. */
    private Behavior<Command> leavingAfter(Message last) {
        peer.send(last);
        return inEveryState()
                .onMessage(
                        FromLink.class,
                        from -> from.event() instanceof Peer.Closed ? Behaviors.stopped() : Behaviors.same())
                .onMessage(Drop.class, drop -> Behaviors.stopped())
                .build();
    }

    private ReceiveBuilder<Command> inEveryState() {
        return newReceiveBuilder()
                .onMessage(Dismiss.class, dismiss -> leavingAfter(new Message.JobOver()))
                .onSignal(PostStop.class, stop -> {
                    peer.close();
                    return Behaviors.same();
                });
    }

    private Behavior<Command> stopSaying(String what) {
        settings.notices().accept("Worker " + peer.name() + " " + what);
        return Behaviors.stopped();
    }
}
