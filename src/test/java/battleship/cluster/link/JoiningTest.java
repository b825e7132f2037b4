package battleship.cluster.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akka.actor.testkit.typed.javadsl.TestProbe;
import akka.actor.typed.javadsl.Behaviors;
import battleship.cluster.coordinator.WorkerConnection;
import battleship.cluster.worker.CoordinatorConnection;
import battleship.engine.ActorTest;
import battleship.engine.runtime.Actors;
import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.program.process.SandboxKind;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Each side of a link, against a peer that is slow, silent or unwilling. */
class JoiningTest extends ActorTest {
    private static final Duration WAIT = Duration.ofMinutes(10);
    private static final Duration LOST_AFTER = Duration.ofSeconds(2);
    private static final Message.Greeting GREETING = new Message.Greeting(Message.VERSION, 3);

    private final FakePeer peer = new FakePeer(kit);
    private final TestProbe<String> notices = kit.createTestProbe();
    private final TestProbe<WorkerConnection.Joined> registry = kit.createTestProbe();

    @Test
    void theCoordinatorGivesASilentWorkerAllOfTheWaitToJoinAndOnlyThenHoldsItToLostAfter() {
        coordinator();
        peer.responsive = false;
        peer.says(GREETING);
        peer.sent.expectMessage(new Message.LoadJob());
        time.timePasses(WAIT.minusSeconds(1));
        peer.says(new Message.Accepted(null));
        assertThat(registry.receiveMessage().jobs()).isEqualTo(3);
        notices.expectMessage("Worker peer joined, with 3 jobs.");

        for (int check = 0; check < 4 + 3; check++) {
            assertThat(peer.closed).isNotDone();
            time.timePasses(Liveness.CHECK_EVERY);
            peer.checks.receiveMessage();
        }

        notices.expectMessage("Worker peer is lost: it fell silent, or was restarted.");
        peer.closed.join();
    }

    @Test
    void theCoordinatorGivesUpOnAWorkerThatNeverFinishesJoining() {
        coordinator();
        peer.says(GREETING);
        peer.sent.receiveMessage();

        time.timePasses(WAIT);

        notices.expectMessage("Worker peer cannot take part: it did not finish joining in 600 s");
        peer.closed.join();
    }

    @Test
    void anotherVersionIsRefusedBeforeItHearsOfTheJob() {
        coordinator();

        peer.says(new Message.Greeting("0.9", 1));

        assertThat(peer.sent.expectMessageClass(Message.Refused.class).reason())
                .startsWith("the worker is version 0.9");
        assertThat(notices.receiveMessage()).startsWith("Refused worker peer");
    }

    @Test
    void aWorkerWaitsAllOfTheWaitToBeAdmitted() {
        CompletableFuture<Void> served = worker(CompletableFuture.completedFuture(
                new CoordinatorConnection.SetUp(Behaviors.ignore(), SandboxKind.LANDLOCK)));
        time.timePasses(WAIT.minusSeconds(1));

        peer.says(new Message.LoadJob());
        peer.sent.expectMessage(new Message.Accepted(SandboxKind.LANDLOCK));
        peer.says(new Message.JobOver());

        served.join();
    }

    @Test
    void aWorkerThatIsNeverAdmittedSaysHowLongItWaited() {
        CompletableFuture<Void> served = worker(new CompletableFuture<>());

        time.timePasses(WAIT);

        assertThatThrownBy(() -> Actors.await(served))
                .isInstanceOf(MachineException.class)
                .hasMessageContaining("did not admit this worker in 600 s");
    }

    @Test
    void aWorkerThatCannotDoTheJobSaysWhyToBothSides() {
        UserException unfit = new UserException("no sandbox");
        CompletableFuture<Void> served = worker(CompletableFuture.failedFuture(unfit));

        peer.says(new Message.LoadJob());
        peer.sent.expectMessage(new Message.Refused("no sandbox"));
        peer.hangsUp();

        assertThatThrownBy(() -> Actors.await(served)).isSameAs(unfit);
    }

    private void coordinator() {
        var settings = new WorkerConnection.Settings(new Message.LoadJob(), WAIT, LOST_AFTER, notices.ref()::tell);
        kit.spawn(WorkerConnection.create(peer, settings, registry.ref()));
    }

    private CompletableFuture<Void> worker(CompletableFuture<CoordinatorConnection.SetUp> setUp) {
        CompletableFuture<Void> served = run(CoordinatorConnection.create(
                peer, new CoordinatorConnection.Settings("me", 3, WAIT, LOST_AFTER, (job, link) -> setUp)));
        peer.sent.expectMessage(GREETING);
        return served;
    }
}
