package battleship.cluster.coordinator;

import akka.actor.Address;
import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import akka.cluster.Member;
import akka.cluster.MemberStatus;
import battleship.cluster.link.Link;
import battleship.cluster.link.Node;
import battleship.cluster.link.Peer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts a connection for each worker that calls, and knows which have joined. It stops once they are all dismissed. */
final class WorkerRegistry extends AbstractBehavior<WorkerRegistry.Command> {
    sealed interface Command {}

    /** A worker's {@link Link#invite invitation}. It repeats this until it is answered. */
    record Invited(String invitation) implements Command {}

    /** Asks for the workers, in the order they joined, once there are this many or the wait is over. */
    record Await(int count, CompletableFuture<List<WorkerConnection.Joined>> workers) implements Command {}

    record Close() implements Command {}

    private record Admitted(WorkerConnection.Joined worker) implements Command {}

    private record Disconnected(ActorRef<WorkerConnection.Command> connection, Member member) implements Command {}

    private record WaitOver() implements Command {}

    /** A registry that tells {@code onJoin} of each worker before anyone who waits for it. */
    static Behavior<Command> create(
            Node node, WorkerConnection.Settings settings, Consumer<WorkerConnection.Joined> onJoin) {
        return Behaviors.setup(context -> new WorkerRegistry(context, node, settings, onJoin));
    }

    private final Node node;
    private final WorkerConnection.Settings settings;
    private final Consumer<WorkerConnection.Joined> onJoin;
    private final Set<String> invitations = new HashSet<>();
    private final Set<Address> usedAddresses = new HashSet<>();
    private final Set<ActorRef<WorkerConnection.Command>> connections = new HashSet<>();
    private final List<WorkerConnection.Joined> workers = new ArrayList<>();
    private @Nullable Await waiting;
    private boolean closing;

    private WorkerRegistry(
            ActorContext<Command> context,
            Node node,
            WorkerConnection.Settings settings,
            Consumer<WorkerConnection.Joined> onJoin) {
        super(context);
        this.node = node;
        this.settings = settings;
        this.onJoin = onJoin;
    }

    @Override
    public Receive<Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(Invited.class, invited -> onInvited(invited.invitation()))
                .onMessage(Admitted.class, admitted -> onAdmitted(admitted.worker()))
                .onMessage(Disconnected.class, this::onDisconnected)
                .onMessage(Await.class, this::onAwait)
                .onMessage(WaitOver.class, over -> answerWaiting(true))
                .onMessage(Close.class, close -> onClose())
                .build();
    }

    private Behavior<Command> onInvited(String invitation) {
        Optional<Member> sender = node.memberAt(Link.senderOf(invitation)).filter(this::canBeLinked);
        if (sender.isPresent() && invitations.add(invitation)) {
            usedAddresses.add(sender.get().address());
            Peer.Opener link = events -> Link.accept(node, sender.get(), invitation, events);
            var admissions = getContext().messageAdapter(WorkerConnection.Joined.class, Admitted::new);
            var connection = getContext().spawnAnonymous(WorkerConnection.create(link, settings, admissions));
            getContext().watchWith(connection, new Disconnected(connection, sender.get()));
            connections.add(connection);
            if (closing) {
                connection.tell(new WorkerConnection.Dismiss());
            }
        }
        return this;
    }

    /** Akka takes the actors at a former member's address for dead, until the new member there has finished joining. */
    private boolean canBeLinked(Member member) {
        return !usedAddresses.contains(member.address()) || !member.status().equals(MemberStatus.joining());
    }

    private Behavior<Command> onAdmitted(WorkerConnection.Joined worker) {
        workers.add(worker);
        onJoin.accept(worker);
        return answerWaiting(false);
    }

    private Behavior<Command> onDisconnected(Disconnected gone) {
        connections.remove(gone.connection());
        workers.removeIf(worker -> worker.connection().equals(gone.connection()));
        // Akka expels by address, which would hit a member that has taken this one's place.
        node.memberAt(gone.member().address())
                .filter(gone.member()::equals)
                .ifPresent(member -> node.cluster().down(member.address()));
        return stopIfClosed();
    }

    private Behavior<Command> onAwait(Await await) {
        waiting = await;
        getContext().scheduleOnce(settings.waitLimit(), getContext().getSelf(), new WaitOver());
        return answerWaiting(false);
    }

    private Behavior<Command> answerWaiting(boolean waitIsOver) {
        if (waiting != null && (waitIsOver || workers.size() >= waiting.count())) {
            waiting.workers().complete(List.copyOf(workers));
            waiting = null;
        }
        return this;
    }

    private Behavior<Command> onClose() {
        closing = true;
        connections.forEach(connection -> connection.tell(new WorkerConnection.Dismiss()));
        return stopIfClosed();
    }

    private Behavior<Command> stopIfClosed() {
        return closing && connections.isEmpty() ? Behaviors.stopped() : this;
    }
}
