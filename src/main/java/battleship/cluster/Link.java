package battleship.cluster;

import akka.Done;
import akka.NotUsed;
import akka.actor.ActorPaths;
import akka.actor.Address;
import akka.actor.typed.ActorSystem;
import akka.japi.Pair;
import akka.stream.BoundedSourceQueue;
import akka.stream.KillSwitches;
import akka.stream.QueueOfferResult;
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
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Messages of any size, in order, between a worker and its coordinator.
 *
 * <p>Akka may drop a message, and does drop one over 256 KiB. So a link is a pair of stream references, which number
 * their pieces and fail at a gap: it delivers everything, or it breaks and says so.
 */
final class Link {

    private static final int PIECE = 100 << 10;
    private static final int LONGEST_MESSAGE = Integer.MAX_VALUE - 8;

    /** More than a worker's errands, each with a recipe and a withdrawal. */
    private static final int MOST_WAITING = 1 << 14;

    /** An empty message shows up the loss of the last real one. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(1);

    private final ActorSystem<?> system;
    private final SharedKillSwitch breaker = KillSwitches.shared("link");
    private final BoundedSourceQueue<ByteString> queue;
    private final Source<ByteString, NotUsed> outgoing;

    Link(ActorSystem<?> system) {
        this.system = system;
        Pair<BoundedSourceQueue<ByteString>, Source<ByteString, NotUsed>> queued =
                Source.<ByteString>queue(MOST_WAITING).preMaterialize(system);
        this.queue = queued.first();
        this.outgoing = queued.second()
                .keepAlive(KEEP_ALIVE, ByteString::emptyByteString)
                .via(Framing.simpleFramingProtocolEncoder(LONGEST_MESSAGE))
                .mapConcat(Link::pieces)
                .via(breaker.flow());
    }

    /** Opens the worker's end, and returns the invitation with which the coordinator opens the other. */
    String invite(Consumer<Message> onMessage, Runnable onEnd) {
        StreamRefResolver resolver = StreamRefResolver.get(system);
        SourceRef<ByteString> out = outgoing.runWith(StreamRefs.sourceRef(), system);
        SinkRef<ByteString> in = receive(StreamRefs.sinkRef(), onMessage, onEnd);
        return resolver.toSerializationFormat(out) + " " + resolver.toSerializationFormat(in);
    }

    static Address senderOf(String invitation) {
        return ActorPaths.fromString(invitation.substring(0, invitation.indexOf('#')))
                .address();
    }

    void accept(String invitation, Consumer<Message> onMessage, Runnable onEnd) {
        StreamRefResolver resolver = StreamRefResolver.get(system);
        int space = invitation.indexOf(' ');
        outgoing.runWith(
                resolver.<ByteString>resolveSinkRef(invitation.substring(space + 1))
                        .getSink(),
                system);
        NotUsed unused = receive(
                resolver.<ByteString>resolveSourceRef(invitation.substring(0, space))
                        .getSource(),
                onMessage,
                onEnd);
    }

    /** Any thread may send. A message that cannot be sent breaks the link. */
    void send(Message message) {
        if (!queue.offer(ByteString.fromArrayUnsafe(MessageCodec.encode(message)))
                .equals(QueueOfferResult.enqueued())) {
            cut();
        }
    }

    /** Breaks the link at once, at both ends. */
    void cut() {
        breaker.abort(new IOException("the link was cut"));
    }

    private <M> M receive(Source<ByteString, M> incoming, Consumer<Message> onMessage, Runnable onEnd) {
        Pair<M, CompletionStage<Done>> running = incoming.via(breaker.flow())
                .via(Framing.simpleFramingProtocolDecoder(LONGEST_MESSAGE))
                .filter(ByteString::nonEmpty)
                .toMat(Sink.foreach(bytes -> onMessage.accept(MessageCodec.decode(bytes.toArrayUnsafe()))), Keep.both())
                .run(system);
        var unused = running.second().whenComplete((done, failure) -> onEnd.run());
        return running.first();
    }

    private static List<ByteString> pieces(ByteString frame) {
        return IntStream.iterate(0, from -> from >= 0 && from < frame.size(), from -> from + PIECE)
                .mapToObj(from -> frame.drop(from).take(PIECE))
                .toList();
    }
}
