package battleship.program.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import akka.actor.testkit.typed.javadsl.TestProbe;
import akka.actor.typed.ActorRef;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.ActorTest;
import battleship.io.text.Bytes;
import battleship.program.build.ProgramSource;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import battleship.support.Sources;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The scheduler, with probes for workers. */
class SchedulerTest extends ActorTest {
    private static final Duration WAIT = Duration.ofMinutes(2);
    private static final RunOutcome FINE = ran(RunResult.End.EXITED);
    private static final ProgramSource PROGRAM = program("p");

    private record Die() implements Worker.Command {}

    private final TestProbe<String> notices = kit.createTestProbe();
    private final RunQueue queue = new RunQueue(kit.spawn(Scheduler.create(WAIT, notices.ref()::tell)));

    @Test
    void aWorkerThatIsStuckTakesOnlyItsSlotsAndItsRunsMoveWhenItIsLost() {
        FakeWorker stuck = new FakeWorker(2);
        List<CompletableFuture<RunOutcome>> runs =
                Stream.generate(this::run).limit(20).toList();
        assertThat(List.of(stuck.next().id(), stuck.next().id())).containsExactly(0L, 1L);

        FakeWorker quick = new FakeWorker(1);
        for (long id = 2; id < 20; id++) {
            assertThat(quick.answer(FINE).id()).isEqualTo(id);
        }
        stuck.die();

        assertThat(List.of(quick.answer(FINE).id(), quick.answer(FINE).id())).containsExactly(0L, 1L);
        assertThat(runs).allMatch(run -> run.join().equals(FINE));
    }

    @Test
    void aWorkersOwnFaultSendsTheRunToAnotherAndIsReportedOnlyIfAllFail() {
        RunOutcome full = new RunOutcome.Failed("no space left");
        FakeWorker first = new FakeWorker(2);
        CompletableFuture<RunOutcome> alone = run();
        first.answer(full);
        assertThat(alone.join()).isEqualTo(full);

        FakeWorker second = new FakeWorker(1);
        CompletableFuture<RunOutcome> moved = run();
        first.answer(full);
        second.answer(FINE);
        assertThat(moved.join()).isEqualTo(FINE);

        CompletableFuture<RunOutcome> orphaned = run();
        first.answer(full);
        second.next();
        second.die();
        assertThat(orphaned.join()).isEqualTo(full);
    }

    @Test
    void aRunKeepsItsSlotUntilItsOutputIsJudged() {
        FakeWorker worker = new FakeWorker(1);
        CompletableFuture<Void> judging = new CompletableFuture<>();
        CompletableFuture<String> judged = new CompletableFuture<>();
        queue.run(PROGRAM, new Exchange.WholeInput(Bytes.NONE), () -> true, outcome -> {
            judging.complete(null);
            return judged;
        });
        worker.answer(FINE);
        judging.join();
        CompletableFuture<RunOutcome> next = run();

        // Only a task that still waits can go to a worker that joins later.
        new FakeWorker(1).next();
        judged.complete("AC");
        CompletableFuture<RunOutcome> last = run();
        worker.answer(FINE);

        assertThat(last.join()).isEqualTo(FINE);
        assertThat(next).isNotDone();
    }

    @Test
    void aRunThatEndsWorkersDoesNotEndThemAll() {
        List<FakeWorker> workers =
                IntStream.of(4, 3, 2, 1).mapToObj(FakeWorker::new).toList();
        CompletableFuture<RunOutcome> deadly = run();
        for (FakeWorker worker : workers.subList(0, 3)) {
            worker.next();
            worker.die();
        }

        assertThat(deadly.join()).isEqualTo(new RunOutcome.Failed("3 workers were lost while they held it"));
    }

    @Test
    void aMissingCompilerHoldsUpNoOtherProgramAndWaitsForAWorkerThatHasIt() {
        FakeWorker bare = new FakeWorker(1);
        CompletionStage<RunOutcome> needy = queue.build(program("c"));
        CompletableFuture<RunOutcome> other = run();
        bare.answer(new RunOutcome.MissingTool("needs gcc", true));
        notices.expectMessage("No worker can build c. Waiting up to 120 s for another.");
        bare.answer(FINE);
        assertThat(other.join()).isEqualTo(FINE);

        new FakeWorker(1).answer(new RunOutcome.Built(""));

        assertThat(needy.toCompletableFuture().join()).isEqualTo(new RunOutcome.Built(""));
    }

    @Test
    void whenNoneComesItGivesUpOnceAndWaitsAgainOnlyAfterTheWorkersChange() {
        RunOutcome missing = new RunOutcome.MissingTool("needs gcc", true);
        FakeWorker bare = new FakeWorker(1);
        CompletableFuture<RunOutcome> first = run();
        bare.answer(missing);
        notices.receiveMessage();
        time.timePasses(WAIT);
        assertThat(first.join()).isEqualTo(missing);
        assertThat(run().join()).isEqualTo(missing);

        CompletionStage<RunOutcome> held = queue.build(program("other"));
        bare.next();
        bare.die();
        notices.expectMessage("No worker is left. Waiting up to 120 s for another.");
        time.timePasses(WAIT);
        assertThat(held.toCompletableFuture().join()).isEqualTo(new RunOutcome.NoWorker());
    }

    @Test
    void buildsGoFirstAndThenTheRunsOfTheEarlierStudent() {
        FakeWorker worker = new FakeWorker(1);
        var first = run();
        Worker.Run holding = worker.next();
        queue.withRank(2)
                .run(PROGRAM, new Exchange.WholeInput(Bytes.NONE), () -> true, CompletableFuture::completedFuture);
        queue.withRank(1)
                .run(PROGRAM, new Exchange.WholeInput(Bytes.NONE), () -> true, CompletableFuture::completedFuture);
        queue.withRank(3).build(PROGRAM);

        holding.reply(FINE);

        assertThat(first.join()).isEqualTo(FINE);
        assertThat(Stream.generate(() -> worker.answer(FINE).id()).limit(3)).containsExactly(3L, 2L, 1L);
    }

    @Test
    void aRunThatIsNoLongerWantedIsNeitherStartedNorRepeated() {
        AtomicBoolean wanted = new AtomicBoolean(true);
        FakeWorker worker = new FakeWorker(2);
        List<CompletableFuture<RunOutcome>> runs = Stream.generate(() -> queue.run(
                                PROGRAM,
                                new Exchange.WholeInput(Bytes.NONE),
                                wanted::get,
                                CompletableFuture::completedFuture)
                        .toCompletableFuture())
                .limit(3)
                .toList();
        worker.next();
        worker.next();

        wanted.set(false);
        new FakeWorker(1);
        worker.die();

        assertThat(runs).allMatch(run -> run.join() instanceof RunOutcome.Cancelled);
    }

    private CompletableFuture<RunOutcome> run() {
        return queue.run(PROGRAM, new Exchange.WholeInput(Bytes.NONE), () -> true, CompletableFuture::completedFuture)
                .toCompletableFuture();
    }

    private static ProgramSource program(String name) {
        return Sources.of(name, Path.of(name), List.of());
    }

    private static RunOutcome ran(RunResult.End end) {
        return new RunOutcome.Ran(new RunResult(end, 0, Bytes.NONE, "", Usage.NONE));
    }

    private final class FakeWorker {
        private final TestProbe<Worker.Command> requests = kit.createTestProbe();
        private final CompletableFuture<ActorRef<Worker.Command>> self = new CompletableFuture<>();

        FakeWorker(int slots) {
            queue.scheduler().tell(new Scheduler.Join(slots, Behaviors.setup(context -> {
                self.complete(context.getSelf());
                return Behaviors.monitor(
                        Worker.Command.class,
                        requests.ref(),
                        Behaviors.receiveMessage(
                                command -> command instanceof Die ? Behaviors.stopped() : Behaviors.same()));
            })));
        }

        Worker.Run next() {
            return requests.expectMessageClass(Worker.Run.class);
        }

        Worker.Run answer(RunOutcome outcome) {
            Worker.Run run = next();
            run.reply(outcome);
            return run;
        }

        void die() {
            self.join().tell(new Die());
        }
    }
}
