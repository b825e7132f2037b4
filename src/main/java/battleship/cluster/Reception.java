package battleship.cluster;

import akka.actor.Address;
import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The coordinator's actor. It admits workers, passes on what they say, and gives up on those that fall silent. */
final class Reception extends AbstractBehavior<Reception.Command> {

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
        void joined(Hand hand);

        void heard(Hand hand, Message message);

        void lost(Hand hand, String reason);

        void notice(String text);
    }

    private static final class Guest {
        final Address address;
        final Link link;

        @Nullable
        Hand hand;

        boolean admitted;

        Guest(Address address, Link link) {
            this.address = address;
            this.link = link;
        }
    }

    static Behavior<Command> create(Node node, Message.Briefing briefing, Host host) {
        return Behaviors.setup(context -> Behaviors.withTimers(timers -> {
            timers.startTimerWithFixedDelay(new Look(), Node.LOOK_EVERY);
            return new Reception(context, node, briefing, host);
        }));
    }

    private final Node node;
    private final Message.Briefing briefing;
    private final Host host;
    private final ActorRef<Command> self;
    private final Set<String> invitations = new HashSet<>();
    private final Set<Guest> guests = new HashSet<>();
    private @Nullable CompletableFuture<Void> closing;

    private Reception(ActorContext<Command> context, Node node, Message.Briefing briefing, Host host) {
        super(context);
        this.node = node;
        this.briefing = briefing;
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
        if (invitations.add(invited.invitation())) {
            Guest guest = new Guest(Link.senderOf(invited.invitation()), new Link(node.system()));
            guests.add(guest);
            guest.link.accept(
                    invited.invitation(),
                    message -> self.tell(new Heard(guest, message)),
                    () -> self.tell(new Gone(guest, "it left, or the connection broke")));
        }
        return this;
    }

    private Behavior<Command> onHeard(Heard heard) {
        Guest guest = heard.guest();
        Hand hand = guest.hand;
        if (!guests.contains(guest)) {
            return this;
        }
        if (heard.message() instanceof Message.Greeting greeting) {
            greet(guest, greeting);
        } else if (hand != null && guest.admitted) {
            host.heard(hand, heard.message());
        } else if (hand != null && heard.message() instanceof Message.Willing willing) {
            guest.admitted = true;
            host.joined(hand);
            willing.warnings().forEach(warning -> host.notice("Worker " + hand.name() + ": " + warning));
        } else if (heard.message() instanceof Message.Refused refused) {
            host.notice("Worker " + Node.shown(guest.address) + " cannot take part: " + refused.reason());
        }
        return this;
    }

    private void greet(Guest guest, Message.Greeting greeting) {
        String name = Node.shown(guest.address);
        if (!greeting.version().equals(Message.VERSION)) {
            String reason = "the worker is version " + greeting.version() + ", and the coordinator " + Message.VERSION;
            host.notice("Refused worker " + name + ": " + reason);
            guest.link.send(new Message.Refused(reason));
        } else if (closing != null) {
            guest.link.send(new Message.Dismissed());
        } else {
            Hand hand = new Hand(name, greeting.jobs(), guest.link::send);
            hand.whenLost(reason -> self.tell(new Gone(guest, reason)));
            guest.hand = hand;
            guest.link.send(briefing);
        }
    }

    private Behavior<Command> onLook() {
        for (Guest guest : guests) {
            if (node.hasLost(guest.address)) {
                self.tell(new Gone(guest, "it fell silent"));
            }
        }
        return this;
    }

    private Behavior<Command> onGone(Gone gone) {
        Guest guest = gone.guest();
        if (guests.remove(guest)) {
            guest.link.cut();
            node.cluster().down(guest.address);
            if (guest.hand != null && guest.admitted && closing == null) {
                host.lost(guest.hand, gone.reason());
                guest.hand.lose(gone.reason());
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
