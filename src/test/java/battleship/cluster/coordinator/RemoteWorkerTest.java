package battleship.cluster.coordinator;

import static org.assertj.core.api.Assertions.assertThat;

import akka.actor.testkit.typed.javadsl.TestProbe;
import akka.actor.typed.ActorRef;
import battleship.cluster.link.FakePeer;
import battleship.cluster.link.Message;
import battleship.engine.ActorTest;
import battleship.io.text.Bytes;
import battleship.program.build.ProgramSource;
import battleship.program.process.Limits;
import battleship.program.process.SandboxKind;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.RunOutcome;
import battleship.program.scheduler.Worker;
import battleship.support.Sources;
import battleship.support.Tree;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemoteWorkerTest extends ActorTest {
    private final FakePeer peer = new FakePeer(kit);
    private final TestProbe<WorkerConnection.Command> connection = kit.createTestProbe();
    private final TestProbe<Worker.Reply> scheduler = kit.createTestProbe();
    private final List<String> notices = new CopyOnWriteArrayList<>();
    private final WorkerConnection.Joined joined =
            new WorkerConnection.Joined(peer, 2, SandboxKind.NONE, connection.ref());
    private final ActorRef<Worker.Command> worker = kit.spawn(
            RemoteWorker.create(joined, new Limits(Duration.ofSeconds(1), 1, 1), Runnable::run, notices::add));
    private final ActorRef<WorkerConnection.Inbound> inbound =
            connection.expectMessageClass(WorkerConnection.Subscribe.class).subscriber();
    private ProgramSource program;

    @BeforeEach
    void writeProgram(@TempDir Path folder) {
        new Tree(folder).with("a.py", "print()");
        program = Sources.of("ada", folder, List.of("a.py"));
    }

    @Test
    void uploadsAProgramOnceAndPassesOnOneReplyARun() {
        run(1);
        run(2);
        storeUpload();
        peer.sent.receiveSeveralMessages(2);
        run(3);
        assertThat(Uncheck.get(((Exchange.WholeInput) peer.sent
                                .expectMessageClass(Message.RunRequest.class)
                                .exchange())
                        .input()::readAll))
                .containsExactly(3);

        hear(new Message.RunReply(2, new RunOutcome.Built("")));
        hear(new Message.RunReply(2, new RunOutcome.Failed("twice")));
        hear(new Message.RunReply(1, new RunOutcome.Failed("no space left")));

        scheduler.expectMessage(new Worker.Reply(2, new RunOutcome.Built("")));
        scheduler.expectMessage(new Worker.Reply(1, new RunOutcome.Failed("worker peer: no space left")));
    }

    @Test
    void anUploadThatFailsFailsItsRunsAndIsTriedAgainForTheNext() {
        run(1);
        hear(new Message.Stored(
                peer.sent.expectMessageClass(Message.Upload.class).program(), "no space left"));
        scheduler.expectMessage(new Worker.Reply(1, new RunOutcome.Failed("worker peer: no space left")));

        run(2);
        storeUpload();

        assertThat(peer.sent.expectMessageClass(Message.RunRequest.class).id()).isEqualTo(2);
    }

    @Test
    void aProgramThatCompiledElsewhereButNotHereIsHandedBackAndNotFailed() {
        run(1);
        storeUpload();

        hear(new Message.RunReply(1, new RunOutcome.CompileError("it does not compile", "")));

        assertThat(scheduler.receiveMessage().outcome()).isInstanceOf(RunOutcome.MissingTool.class);
        assertThat(notices)
                .containsExactly(
                        "Worker peer hands back class/ada: it compiled on another worker, but not on this one");
    }

    @Test
    void aWorkerThatNeverAnswersIsDroppedAndItsActorStopsWithTheConnection() {
        run(1);
        storeUpload();
        peer.sent.receiveMessage();

        time.timePasses(Duration.ofSeconds(364));
        connection.expectMessage(new WorkerConnection.Drop("it gave no answer in 364 s"));
        connection.stop();

        scheduler.expectTerminated(worker);
    }

    private void run(int id) {
        worker.tell(new Worker.Run(
                id, program, new Exchange.WholeInput(Bytes.of(new byte[] {(byte) id})), scheduler.ref()));
    }

    private void storeUpload() {
        hear(new Message.Stored(
                peer.sent.expectMessageClass(Message.Upload.class).program(), null));
        peer.sent.expectMessageClass(Message.FromSubmission.class);
    }

    private void hear(Message message) {
        inbound.tell(new WorkerConnection.Inbound(joined, message));
    }
}
