package battleship.cluster.link;

import akka.actor.testkit.typed.javadsl.ActorTestKit;
import akka.actor.testkit.typed.javadsl.TestProbe;
import akka.actor.typed.ActorRef;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.function.Uncheck;
import org.snakeyaml.engine.v2.events.Event;

/** The other end of a link, played by a test. Messages go through the codec both ways. */
public final class FakePeer implements Peer, Peer.Opener {
    public final TestProbe<Message> sent;
    final CompletableFuture<Void> closed = new CompletableFuture<>();
    final TestProbe<Boolean> checks;
    volatile boolean responsive = true;
    private final CompletableFuture<ActorRef<Event>> events = new CompletableFuture<>();

    public FakePeer(ActorTestKit kit) {
        sent = kit.createTestProbe();
        checks = kit.createTestProbe();
    }

    void says(Message message) {
        events.join().tell(new Received(travelled(message)));
    }

    void hangsUp() {
        events.join().tell(new Closed());
    }

    @Override
    public Peer open(ActorRef<Event> listener) {
        events.complete(listener);
        return this;
    }

    @Override
    public String name() {
        return "peer";
    }

    @Override
    public void send(Message message) {
        sent.ref().tell(travelled(message));
    }

    @Override
    public boolean isMember() {
        checks.ref().tell(true);
        return true;
    }

    @Override
    public boolean isResponsive() {
        return responsive;
    }

    @Override
    public void close() {
        closed.complete(null);
    }

    private static Message travelled(Message message) {
        return Uncheck.get(() -> MessageCodec.decode(MessageCodec.encode(message)));
    }
}
