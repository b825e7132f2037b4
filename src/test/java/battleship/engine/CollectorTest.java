package battleship.engine;

import static org.assertj.core.api.Assertions.assertThat;

import akka.actor.testkit.typed.javadsl.TestProbe;
import akka.actor.typed.ActorRef;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class CollectorTest extends ActorTest {

    private final TestProbe<Dispatcher.Command> dispatcher = kit.createTestProbe();
    private final ActorRef<Collector.Piece<?>> collector = kit.spawn(Collector.create(1, dispatcher.ref()));
    private final List<String> written = new CopyOnWriteArrayList<>();

    @Test
    void writesInTicketOrderWhateverOrderJobsFinishIn() {
        send(2, "c", true);
        send(1, "b", true);
        send(3, "d", true);
        send(0, "a", true);

        for (long ticket = 0; ticket < 4; ticket++) {
            dispatcher.expectMessage(new Dispatcher.Written(ticket));
        }
        assertThat(written).containsExactly("a", "b", "c", "d");
    }

    @Test
    void streamsTheJobThatIsDue() {
        send(0, "a", false);

        dispatcher.expectMessage(new Dispatcher.Continue(0));
        assertThat(written).containsExactly("a");
    }

    @Test
    void pausesAJobThatRunsTooFarAheadUntilItsTurn() {
        send(1, "b1", false);
        dispatcher.expectMessage(new Dispatcher.Continue(1));
        send(1, "b2", false);
        send(0, "a", true);

        dispatcher.expectMessage(new Dispatcher.Written(0));
        dispatcher.expectMessage(new Dispatcher.Continue(1));
        assertThat(written).containsExactly("a", "b1", "b2");

        send(2, "c1", false);
        dispatcher.expectMessage(new Dispatcher.Continue(2));
    }

    @Test
    void stopsWhenAWriteFails() {
        Sink<String> full = text -> {
            throw new IOException("full");
        };
        collector.tell(new Collector.Piece<>(0, full, "a", true));

        dispatcher.expectTerminated(collector);
    }

    private void send(long ticket, String text, boolean last) {
        collector.tell(new Collector.Piece<>(ticket, written::add, text, last));
    }
}
