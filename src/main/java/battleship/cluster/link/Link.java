package battleship.cluster.link;

import akka.Done;
import akka.NotUsed;
import akka.actor.ActorPaths;
import akka.actor.Address;
import akka.actor.Cancellable;
import akka.actor.typed.ActorRef;
import akka.actor.typed.ActorRefResolver;
import akka.actor.typed.ActorSystem;
import akka.cluster.Member;
import akka.stream.BoundedSourceQueue;
import akka.stream.KillSwitches;
import akka.stream.SharedKillSwitch;
import akka.stream.SinkRef;
import akka.stream.SourceRef;
import akka.stream.StreamRefResolver;
import akka.stream.javadsl.Keep;
import akka.stream.javadsl.Sink;
import akka.stream.javadsl.Source;
import akka.stream.javadsl.StreamRefs;
import akka.stream.scaladsl.Framing;
import akka.util.ByteString;
import battleship.engine.threads.Blocking;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.events.Event;

/**
 * Messages of any size, in order, between a worker and its coordinator.
 *
 * <p>Akka may drop a message, and does drop one over 256 KiB. So a link is a pair of stream references, which number
 * their pieces and fail at a gap: it delivers everything, or it breaks and says so.
 */
public final class Link implements Peer {
    /** The coordinator's actor that takes invitations, which travel as plain text. */
    public static final String INVITATIONS = "invitations";

    private static final int PIECE = 100 << 10;
    private static final int LONGEST_MESSAGE = Integer.MAX_VALUE - 8;

    /** More than a worker's runs, each with its program's definition. */
    private static final int MOST_WAITING = 1 << 14;

    /** An empty message shows up the loss of the last real one. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(1);

    private static final Duration INVITE_EVERY = Duration.ofMillis(100);

    private final Node node;
    private final Address address;
    private final Predicate<Member> isOtherEnd;
    private final SharedKillSwitch killSwitch = KillSwitches.shared("link");
    private final CompletableFuture<Void> answered = new CompletableFuture<>();
    private final BoundedSourceQueue<Message> queue;
    private final Source<ByteString, NotUsed> outgoing;

    private Link(Node node, Address address, Predicate<Member> isOtherEnd) {
        this.node = node;
        this.address = address;
        this.isOtherEnd = isOtherEnd;
        var queued = Source.<Message>queue(MOST_WAITING).preMaterialize(node.system());
        this.queue = queued.first();
        this.outgoing = queued.second()
                .mapAsync(1, message -> Blocking.call(() -> encoded(message), Blocking.OWN_THREAD))
                .keepAlive(KEEP_ALIVE, ByteString::emptyByteString)
                .via(Framing.simpleFramingProtocolEncoder(LONGEST_MESSAGE))
                .mapConcat(Link::pieces)
                .via(killSwitch.flow());
    }

    /** Opens the worker's end, and invites the coordinator to open the other until it has. */
    public static Link invite(Node node, Address coordinator, ActorRef<Event> events) {
        ActorSystem<?> system = node.system();
        Link link = new Link(node, coordinator, any -> true);
        StreamRefResolver resolver = StreamRefResolver.get(system);
        SourceRef<ByteString> out = link.outgoing.runWith(StreamRefs.sourceRef(), system);
        SinkRef<ByteString> in = link.receive(StreamRefs.sinkRef(), events);
        String invitation = resolver.toSerializationFormat(out) + " " + resolver.toSerializationFormat(in);
        Runnable invite = () -> {
            if (link.isMember()) {
                ActorRefResolver.get(system)
                        .resolveActorRef(coordinator + "/user/" + INVITATIONS)
                        .tell(invitation);
            }
        };
        Cancellable inviting = system.scheduler()
                .scheduleWithFixedDelay(INVITE_EVERY, INVITE_EVERY, invite, system.executionContext());
        var unused = link.answered.thenRun(inviting::cancel);
        return link;
    }

    public static Address senderOf(String invitation) {
        return ActorPaths.fromString(invitation.substring(0, invitation.indexOf('#')))
                .address();
    }

    /** Opens the coordinator's end. */
    public static Link accept(Node node, Member worker, String invitation, ActorRef<Event> events) {
        Link link = new Link(node, worker.address(), worker::equals);
        StreamRefResolver resolver = StreamRefResolver.get(node.system());
        String[] refs = invitation.split(" ", 2);
        link.outgoing.runWith(resolver.<ByteString>resolveSinkRef(refs[1]).getSink(), node.system());
        NotUsed unused =
                link.receive(resolver.<ByteString>resolveSourceRef(refs[0]).getSource(), events);
        return link;
    }

    @Override
    public String name() {
        return Node.nameOf(address);
    }

    @Override
    public void send(Message message) {
        if (!queue.offer(message).isEnqueued()) {
            close();
        }
    }

    @Override
    public boolean isMember() {
        return node.memberAt(address).filter(isOtherEnd).isPresent();
    }

    @Override
    public boolean isResponsive() {
        return node.cluster().failureDetector().isAvailable(address);
    }

    @Override
    public void close() {
        killSwitch.abort(new IOException("the link was closed"));
    }

    private <M> M receive(Source<ByteString, M> incoming, ActorRef<Event> events) {
        Sink<ByteString, CompletionStage<Done>> decoding = Sink.foreach(bytes -> {
            answered.complete(null);
            events.tell(new Received(MessageCodec.decode(bytes.toArrayUnsafe())));
        });
        var running = incoming.via(killSwitch.flow())
                .via(Framing.simpleFramingProtocolDecoder(LONGEST_MESSAGE))
                .filter(ByteString::nonEmpty)
                .toMat(decoding, Keep.both())
                .run(node.system());
        var unused = running.second().whenComplete((done, failure) -> events.tell(new Closed()));
        return running.first();
    }

    /** A message is encoded only when its turn comes, so that those that wait keep their inputs and outputs on disk. */
    private static ByteString encoded(Message message) {
        ByteString bytes = ByteString.fromArrayUnsafe(MessageCodec.encode(message));
        if (message instanceof Message.RunReply reply) {
            reply.outcome().discard();
        }
        return bytes;
    }

    private static List<ByteString> pieces(ByteString frame) {
        return IntStream.iterate(0, from -> from >= 0 && from < frame.size(), from -> from + PIECE)
                .mapToObj(from -> frame.drop(from).take(PIECE))
                .toList();
    }
}
