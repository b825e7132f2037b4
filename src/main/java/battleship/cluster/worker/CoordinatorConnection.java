package battleship.cluster.worker;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.ChildFailed;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import akka.actor.typed.javadsl.TimerScheduler;
import battleship.cluster.link.Liveness;
import battleship.cluster.link.Message;
import battleship.cluster.link.Peer;
import battleship.io.error.Faults;
import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.program.process.SandboxKind;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A worker's side of its link. It joins, starts an actor for the job and passes the coordinator's messages to it. It
 * stops when the job is over, and fails with the reason if it cannot join or loses the coordinator.
 */
public final class CoordinatorConnection extends AbstractBehavior<CoordinatorConnection.Command> {
    public sealed interface Command {}

    /** This machine is ready for the job, which this actor will do. */
    public record SetUp(Behavior<Message> job, @Nullable SandboxKind sandbox) implements Command {}

    private record SetUpFailed(Throwable cause) implements Command {}

    private record FromLink(Peer.Event event) implements Command {}

    private record WaitOver() implements Command {}

    private record Check() implements Command {}

    /** How this worker takes part. The name is its own address. */
    public record Settings(
            String name,
            int jobs,
            Duration waitLimit,
            Duration lostAfter,
            BiFunction<Message.JobConfig, Peer, CompletionStage<SetUp>> setUp) {}

    public static Behavior<Command> create(Peer.Opener link, Settings settings) {
        return Behaviors.setup(
                context -> Behaviors.withTimers(timers -> new CoordinatorConnection(context, timers, link, settings)));
    }

    private final TimerScheduler<Command> timers;
    private final Peer coordinator;
    private final Settings settings;

    private CoordinatorConnection(
            ActorContext<Command> context, TimerScheduler<Command> timers, Peer.Opener link, Settings settings) {
        super(context);
        this.timers = timers;
        this.coordinator = link.open(context.messageAdapter(Peer.Event.class, FromLink::new));
        this.settings = settings;
        coordinator.send(new Message.Greeting(Message.VERSION, settings.jobs()));
        timers.startSingleTimer(new WaitOver(), settings.waitLimit());
    }

    /** The worker is joining. */
    @Override
    public Receive<Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(FromLink.class, from -> onHandshake(messageOf(from)))
                .onMessage(SetUp.class, this::onSetUp)
                .onMessage(SetUpFailed.class, failed -> refusing(failed.cause()))
                .onMessage(
                        WaitOver.class,
                        over -> fail(new MachineException("the coordinator did not admit this worker in "
                                + Messages.time(settings.waitLimit()) + ". It must be able to reach " + settings.name()
                                + ", and --join must name the address of its --listen")))
                .build();
    }

    private Behavior<Command> onHandshake(Message message) {
        if (message instanceof Message.Refused refused) {
            return fail(new UserException("battleship worker: refused: " + refused.reason()));
        }
        if (message instanceof Message.JobConfig config) {
            timers.cancelAll();
            getContext()
                    .pipeToSelf(
                            settings.setUp().apply(config, coordinator),
                            (ready, failure) -> failure == null ? ready : new SetUpFailed(Faults.causeOf(failure)));
            return Behaviors.same();
        }
        return Behaviors.stopped();
    }

    private Behavior<Command> onSetUp(SetUp ready) {
        ActorRef<Message> job = getContext().spawn(ready.job(), "job");
        getContext().watch(job);
        coordinator.send(new Message.Accepted(ready.sandbox()));
        timers.startTimerWithFixedDelay(new Check(), Liveness.CHECK_EVERY);
        return working(job, new Liveness(coordinator, settings.lostAfter()));
    }

    private Behavior<Command> working(ActorRef<Message> job, Liveness liveness) {
        return newReceiveBuilder()
                .onMessage(FromLink.class, from -> passOn(messageOf(from), job))
                .onMessage(Check.class, check -> liveness.isLost() ? fail(lost()) : Behaviors.same())
                .onSignal(ChildFailed.class, failed -> fail(failed.getCause()))
                .build();
    }

    private static Behavior<Command> passOn(Message message, ActorRef<Message> job) {
        if (message instanceof Message.JobOver) {
            return Behaviors.stopped();
        }
        job.tell(message);
        return Behaviors.same();
    }

    /** Closing the link now might lose the refusal, so that is left to the coordinator. */
    private Behavior<Command> refusing(Throwable cause) {
        coordinator.send(new Message.Refused(String.valueOf(cause.getMessage())));
        timers.startSingleTimer(new WaitOver(), settings.lostAfter());
        return Behaviors.receiveMessage(closedOrTimedOut -> fail(cause));
    }

    private Message messageOf(FromLink from) throws MachineException {
        if (from.event() instanceof Peer.Received received) {
            return received.message();
        }
        throw lost();
    }

    private MachineException lost() {
        return new MachineException(
                "lost the coordinator at " + coordinator.name() + ", or it has given up on this worker");
    }

    private static Behavior<Command> fail(Throwable cause) {
        throw new CompletionException(cause);
    }
}
