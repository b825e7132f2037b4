package battleship.cluster;

import akka.actor.Address;
import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import akka.cluster.Member;
import akka.cluster.MemberStatus;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The coordinator's actor. It admits workers, passes on what they say, and gives up on those that fall silent. */
final class WorkerRegistry extends AbstractBehavior<WorkerRegistry.Command> {

    sealed interface Command {}

    /** A worker's {@link Link#invite invitation}. It repeats this until it is answered. */
    record Invited(String invitation) implements Command {}

    /** Dismisses all workers, and says when they have gone. */
    record Close(CompletableFuture<Void> done) implements Command {}

    private record Heard(Guest guest, Message message) implements Command {}

    private record Gone(Guest guest, String reason) implements Command {}

    private record Look() implements Command {}

    /** What becomes of the workers. */
    interface Host {
        void joined(RemoteWorker worker);

        void heard(RemoteWorker worker, Message message);

        void lost(RemoteWorker worker, String reason);

        void notice(String text);
    }

    private static final class Guest {
        final Member member;
        final Link link;

        @Nullable
        RemoteWorker worker;

        boolean admitted;

        Guest(Member member, Link link) {
            this.member = member;
            this.link = link;
        }
    }

    static Behavior<Command> create(Node node, Message.JobConfig config, Host host) {
        return Behaviors.setup(context -> Behaviors.withTimers(timers -> {
            timers.startTimerWithFixedDelay(new Look(), Node.LOOK_EVERY);
            return new WorkerRegistry(context, node, config, host);
        }));
    }

    private final Node node;
    private final Message.JobConfig config;
    private final Host host;
    private final ActorRef<Command> self;
    private final Set<String> invitations = new HashSet<>();
    private final Set<Address> usedAddresses = new HashSet<>();
    private final Set<Guest> guests = new HashSet<>();
    private @Nullable CompletableFuture<Void> closing;

    private WorkerRegistry(ActorContext<Command> context, Node node, Message.JobConfig config, Host host) {
        super(context);
        this.node = node;
        this.config = config;
        this.host = host;
        this.self = context.getSelf();
    }

    @Override
    public Receive<Command> createReceive() {
        return newReceiveBuilder()
                .onMessage(Heard.class, this::onHeard)
                .onMessage(Invited.class, this::onInvited)
                .onMessage(Gone.class, this::onGone)
                .onMessage(Look.class, look -> onLook())
                .onMessage(Close.class, this::onClose)
                .build();
    }

    private Behavior<Command> onInvited(Invited invited) {
        Optional<Member> sender =
                node.memberAt(Link.senderOf(invited.invitation())).filter(this::canBeLinked);
        if (sender.isPresent() && invitations.add(invited.invitation())) {
            Guest guest = new Guest(sender.get(), new Link(node.system()));
            guests.add(guest);
            usedAddresses.add(guest.member.address());
            guest.link.accept(
                    invited.invitation(),
                    message -> self.tell(new Heard(guest, message)),
                    () -> self.tell(new Gone(guest, "it left, or the connection broke")));
        }
        return this;
    }

    /** Akka takes the actors at a former member's address for dead, until the new member there has finished joining. */
    private boolean canBeLinked(Member member) {
        return !usedAddresses.contains(member.address()) || !member.status().equals(MemberStatus.joining());
    }

    private Behavior<Command> onHeard(Heard heard) {
        Guest guest = heard.guest();
        RemoteWorker worker = guest.worker;
        if (!guests.contains(guest)) {
            return this;
        }
        if (heard.message() instanceof Message.Greeting greeting) {
            greet(guest, greeting);
        } else if (worker != null && guest.admitted) {
            host.heard(worker, heard.message());
        } else if (worker != null && heard.message() instanceof Message.Accepted accepted) {
            guest.admitted = true;
            host.joined(worker);
            accepted.warnings().forEach(warning -> host.notice("Worker " + worker.name() + ": " + warning));
        } else if (heard.message() instanceof Message.Refused refused) {
            host.notice("Worker " + Node.shown(guest.member.address()) + " cannot take part: " + refused.reason());
        }
        return this;
    }

    private void greet(Guest guest, Message.Greeting greeting) {
        String name = Node.shown(guest.member.address());
        if (!greeting.version().equals(Message.VERSION)) {
            String reason = "the worker is version " + greeting.version() + ", and the coordinator " + Message.VERSION;
            host.notice("Refused worker " + name + ": " + reason);
            guest.link.send(new Message.Refused(reason));
        } else if (closing != null) {
            guest.link.send(new Message.Dismissed());
        } else {
            RemoteWorker worker = new RemoteWorker(name, greeting.jobs(), guest.link::send);
            worker.whenLost(reason -> self.tell(new Gone(guest, reason)));
            guest.worker = worker;
            guest.link.send(config);
        }
    }

    private Behavior<Command> onLook() {
        for (Guest guest : guests) {
            if (node.hasLost(guest.member)) {
                self.tell(new Gone(guest, "it fell silent, or was restarted"));
            }
        }
        return this;
    }

    private Behavior<Command> onGone(Gone gone) {
        Guest guest = gone.guest();
        if (guests.remove(guest)) {
            guest.link.cut();
            node.expel(guest.member);
            if (guest.worker != null && guest.admitted && closing == null) {
                host.lost(guest.worker, gone.reason());
            }
        }
        return closeIfEmpty();
    }

    private Behavior<Command> onClose(Close close) {
        closing = close.done();
        guests.forEach(guest -> guest.link.send(new Message.Dismissed()));
        return closeIfEmpty();
    }

    private Behavior<Command> closeIfEmpty() {
        if (closing != null && guests.isEmpty()) {
            closing.complete(null);
        }
        return this;
    }
}
