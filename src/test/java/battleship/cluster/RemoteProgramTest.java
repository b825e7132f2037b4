package battleship.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.UserException;
import battleship.judge.NoWorkerException;
import battleship.sandbox.Limits;
import battleship.sandbox.RunResult;
import battleship.submission.FileBundle;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Errands against workers that are mere functions. */
class RemoteProgramTest {

    private static final Limits LIMITS = new Limits(Duration.ofSeconds(1), 1 << 20, 1 << 20);

    private final List<String> notices = new CopyOnWriteArrayList<>();
    private final Roster roster = new Roster(Duration.ZERO, notices::add);
    private final RemoteProgram program = new RemoteProgram(
            "p",
            new Courier(new FileBundle(List.of()), new Message.FromCommand(1, List.of("p"), List.of())),
            roster,
            LIMITS,
            notices::add);

    @Test
    void aWorkerThatIsStuckTakesOnlyItsPlacesAndTheOtherTheRest() throws Exception {
        CountDownLatch held = new CountDownLatch(1);
        RemoteWorker stuck = join("stuck", (worker, request) -> held.countDown());
        ExecutorService threads = Executors.newCachedThreadPool();
        var first = threads.submit(() -> run("first"));
        held.await();
        join("quick", RemoteProgramTest::echo);

        List<Callable<String>> rest = IntStream.range(0, 50)
                .<Callable<String>>mapToObj(i -> () -> run("run " + i))
                .toList();
        var answers = threads.invokeAll(rest);
        for (int i = 0; i < 50; i++) {
            assertThat(answers.get(i).get()).isEqualTo("run " + i);
        }
        assertThat(first).isNotDone();
        lose(stuck);
        assertThat(first.get()).isEqualTo("first");
    }

    @Test
    void aWorkersOwnFaultSendsTheRunToAnotherAndIsReportedOnlyIfAllFail() throws Exception {
        join("full", (worker, request) -> worker.hear(new Message.Failed(request.id(), "no space left")));
        assertThatThrownBy(() -> run("x")).hasMessage("worker full: no space left");

        join("sound", RemoteProgramTest::echo);
        assertThat(run("x")).isEqualTo("x");
    }

    @Test
    void aFaultIsStillReportedWhenTheOtherWorkerIsLost() {
        join("full", (worker, request) -> worker.hear(new Message.Failed(request.id(), "no space left")));
        join("dying", (worker, request) -> lose(worker));

        assertThatThrownBy(() -> run("x")).hasMessage("worker full: no space left");
    }

    @Test
    void theLossOfTheLastWorkerIsAnnouncedThoughAnotherWaitHasRunOut() {
        RemoteWorker bare =
                join("bare", (worker, request) -> worker.hear(new Message.HandedBack(request.id(), "p.c: needs gcc")));
        assertThatThrownBy(() -> run("x")).isInstanceOf(NoWorkerException.class);
        lose(bare);

        assertThatThrownBy(() -> run("x")).isInstanceOf(NoWorkerException.class);
        assertThat(notices).last().asString().startsWith("No worker is left");
    }

    @Test
    void aRunThatEndsWorkersDoesNotEndThemAll() {
        IntStream.range(0, 5).forEach(i -> join("w" + i, (worker, request) -> lose(worker)));

        assertThatThrownBy(() -> run("x")).hasMessageContaining("3 workers were lost");
        assertThat(roster.workers()).hasSize(2);
    }

    @Test
    void aCompilerThatNoWorkerHasIsRefusedAndNoWorkerAtAllIsDesertion() {
        RemoteWorker bare =
                join("bare", (worker, request) -> worker.hear(new Message.HandedBack(request.id(), "p.c: needs gcc")));
        assertThatThrownBy(program::build).isInstanceOf(UserException.class).hasMessageContaining("needs gcc");

        lose(bare);
        assertThatThrownBy(() -> run("x")).isInstanceOf(NoWorkerException.class);
    }

    @Test
    void aWorkerThatNeverAnswersIsGivenUpOnAndAnUnwantedRunWithdrawn() {
        List<Message> sent = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        RemoteWorker mute = new RemoteWorker("mute", 1, sent::add);
        mute.whenLost(reasons::add);

        assertThatThrownBy(
                        () -> mute.ask(id -> new Message.RunRequest(id, 1, null), () -> false, Duration.ofMillis(200)))
                .isInstanceOf(RemoteWorker.Lost.class);
        assertThat(sent).containsExactly(new Message.RunRequest(1, 1, null), new Message.Withdrawn(1));
        assertThat(reasons).containsExactly("it gave no answer in 0.2 s");
    }

    private String run(String input) throws IOException {
        return new String(program.run(input.getBytes(UTF_8), () -> true).output(), UTF_8);
    }

    /** It answers twice, and the second answer is wrong. */
    private static void echo(RemoteWorker worker, Message.RunRequest request) {
        for (byte[] output : List.of(request.input(), new byte[0])) {
            worker.hear(
                    new Message.Ran(request.id(), new RunResult(RunResult.End.EXITED, 0, output, "", Duration.ZERO)));
        }
    }

    private RemoteWorker join(String name, BiConsumer<RemoteWorker, Message.RunRequest> onErrand) {
        AtomicReference<RemoteWorker> self = new AtomicReference<>();
        self.set(new RemoteWorker(name, 1, message -> {
            if (message instanceof Message.RunRequest request) {
                onErrand.accept(self.get(), request);
            }
        }));
        roster.add(self.get());
        return self.get();
    }

    private void lose(RemoteWorker worker) {
        roster.remove(worker);
        worker.lose("the test says so");
    }
}
