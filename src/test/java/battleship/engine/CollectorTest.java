package battleship.engine;

import static org.assertj.core.api.Assertions.assertThat;

import akka.actor.testkit.typed.javadsl.TestProbe;
import akka.actor.typed.ActorRef;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CollectorTest extends ActorTest {
    private final TestProbe<Collector.Written> feeder = kit.createTestProbe();
    private final ActorRef<Collector.Command> collector =
            kit.spawn(Collector.create(1, work -> new Thread(work, "blocking").start(), feeder.ref()));
    private final List<String> written = new CopyOnWriteArrayList<>();

    @Test
    void writesInTicketOrderWhateverOrderJobsFinishIn() {
        finish(2, "c");
        finish(1, "b");
        finish(3, "d");
        finish(0, "a");

        feeder.expectMessage(new Collector.Written(4));
        assertThat(written).containsExactly("a", "b", "c", "d");
    }

    @Test
    void reportsRoomBeforeALongRowOfJobsIsWritten() {
        int most = Collector.MOST_PIECES_A_WRITE;
        send(most - 1, "begun").join();
        IntStream.rangeClosed(1, most).forEach(ticket -> finish(ticket, "ended"));
        finish(0, "ended");

        // The first write ends within a job, which does not count until its last piece.
        feeder.expectMessage(new Collector.Written(most - 1));
        feeder.expectMessage(new Collector.Written(most + 1));
        assertThat(written).hasSize(most + 2);
    }

    @Test
    void streamsTheJobThatIsDue() {
        send(0, "a").join();

        assertThat(written).containsExactly("a");
    }

    @Test
    void pausesAJobThatRunsTooFarAheadUntilItsTurn() {
        send(1, "b1").join();
        CompletableFuture<Void> paused = send(1, "b2");
        send(0, "a1").join();
        assertThat(paused).isNotDone();

        finish(0, "a2");
        paused.join();
        assertThat(written).containsExactly("a1", "a2", "b1", "b2");
        send(2, "c1").join();
    }

    @Test
    void writesOffTheGamesThreads() {
        collector.tell(
                new Collector.Piece(0, () -> written.add(Thread.currentThread().getName()), null));

        feeder.receiveMessage();
        assertThat(written).containsExactly("blocking");
    }

    private CompletableFuture<Void> send(long ticket, String text) {
        CompletableFuture<Void> maySendMore = new CompletableFuture<>();
        collector.tell(new Collector.Piece(ticket, () -> written.add(text), maySendMore));
        return maySendMore;
    }

    private void finish(long ticket, String text) {
        collector.tell(new Collector.Piece(ticket, () -> written.add(text), null));
    }
}
