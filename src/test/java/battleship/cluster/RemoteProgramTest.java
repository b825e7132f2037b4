package battleship.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.cases.Refusal;
import battleship.contain.Execution;
import battleship.contain.Limits;
import battleship.exam.Deserted;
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
    private final RemoteProgram program =
            new RemoteProgram(1, "p", () -> new Message.Delivery(1, "p", null, null), roster, LIMITS, notices::add);

    @Test
    void aWorkerThatIsStuckTakesOnlyItsPlacesAndTheOtherTheRest() throws Exception {
        CountDownLatch held = new CountDownLatch(1);
        Hand stuck = join("stuck", (hand, errand) -> held.countDown());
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
        join("full", (hand, errand) -> hand.hear(new Message.Failed(errand.id(), "no space left")));
        assertThatThrownBy(() -> run("x")).hasMessage("worker full: no space left");

        join("sound", RemoteProgramTest::echo);
        assertThat(run("x")).isEqualTo("x");
    }

    @Test
    void aRunThatEndsWorkersDoesNotEndThemAll() {
        IntStream.range(0, 5).forEach(i -> join("w" + i, (hand, errand) -> lose(hand)));

        assertThatThrownBy(() -> run("x")).hasMessageContaining("3 workers were lost");
        assertThat(roster.hands()).hasSize(2);
    }

    @Test
    void aCompilerThatNoWorkerHasIsRefusedAndNoWorkerAtAllIsDesertion() {
        Hand bare = join("bare", (hand, errand) -> hand.hear(new Message.HandedBack(errand.id(), "p.c: needs gcc")));
        assertThatThrownBy(program::build).isInstanceOf(Refusal.class).hasMessageContaining("needs gcc");

        lose(bare);
        assertThatThrownBy(() -> run("x")).isInstanceOf(Deserted.class);
    }

    @Test
    void aWorkerThatNeverAnswersIsGivenUpOnAndAnUnwantedRunWithdrawn() {
        List<Message> sent = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        Hand mute = new Hand("mute", 1, sent::add);
        mute.whenLost(reasons::add);

        assertThatThrownBy(() -> mute.ask(1, null, () -> false, Duration.ofMillis(200)))
                .isInstanceOf(Hand.Lost.class);
        assertThat(sent).containsExactly(new Message.Errand(1, 1, null), new Message.Withdrawn(1));
        assertThat(reasons).containsExactly("it gave no answer in 0.2 s");
    }

    private String run(String input) throws IOException {
        return new String(program.run(input.getBytes(UTF_8), () -> true).output(), UTF_8);
    }

    /** It answers twice, and the second answer is wrong. */
    private static void echo(Hand hand, Message.Errand errand) {
        for (byte[] output : List.of(errand.input(), new byte[0])) {
            hand.hear(new Message.Ran(errand.id(), new Execution(Execution.End.EXITED, 0, output, "", Duration.ZERO)));
        }
    }

    private Hand join(String name, BiConsumer<Hand, Message.Errand> onErrand) {
        AtomicReference<Hand> self = new AtomicReference<>();
        self.set(new Hand(name, 1, message -> {
            if (message instanceof Message.Errand errand) {
                onErrand.accept(self.get(), errand);
            }
        }));
        roster.add(self.get());
        return self.get();
    }

    private void lose(Hand hand) {
        roster.remove(hand);
        hand.lose("the test says so");
    }
}
