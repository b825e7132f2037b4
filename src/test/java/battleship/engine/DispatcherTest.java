package battleship.engine;

import static org.assertj.core.api.Assertions.assertThat;

import akka.actor.typed.ActorRef;
import battleship.engine.player.PlayableCase;
import battleship.game.parsing.BadInputException;
import battleship.game.play.Ending;
import battleship.game.play.GameStepper;
import battleship.game.play.OutputChunk;
import battleship.game.wording.Wording;
import battleship.io.error.Faults;
import battleship.support.NaiveModel;
import battleship.support.Played;
import battleship.support.RandomCases;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DispatcherTest extends ActorTest {
    private static final String ONE_MISS = "3 1 attack 1 0 0";

    private final ActorRef<Dispatcher.Command> dispatcher =
            kit.spawn(Dispatcher.create(work -> new Thread(work).start()));

    @Test
    void playsGamesSideBySide() {
        CountDownLatch underWay = new CountDownLatch(5);
        CompletableFuture<Void> all = new CompletableFuture<>();
        String twoBatches = "3 1025" + " attack 1 0 0".repeat(1025);
        List<CompletableFuture<OutputChunk>> games = IntStream.range(0, 5)
                .mapToObj(i -> open(new Played(twoBatches) {
                    @Override
                    public CompletionStage<?> write(OutputChunk chunk) {
                        // No game gets its second batch until all five have played their first.
                        underWay.countDown();
                        if (underWay.getCount() == 0) {
                            all.complete(null);
                        }
                        return all;
                    }
                }))
                .toList();

        assertThat(games).allMatch(game -> game.join().text().equals("Miss\n"));
    }

    @Test
    void aCrashInAGameItsReaderOrItsOutputFailsThatCaseAlone() {
        RuntimeException bug = new IllegalStateException("bug");
        Played inTheGame = new Played(ONE_MISS) {
            @Override
            public OpenedCase open() throws BadInputException {
                return new OpenedCase(
                        super.open().reader(),
                        new GameStepper(
                                (turn, outcome, out) -> {
                                    throw bug;
                                },
                                Wording.of(Map.of(), List.of(), false)));
            }
        };
        Played inTheReader = new Played(ONE_MISS) {
            @Override
            public OpenedCase open() {
                throw bug;
            }
        };
        Played inTheOutput = new Played("3 2000" + " attack 1 0 0".repeat(2000)) {
            @Override
            public CompletionStage<?> write(OutputChunk chunk) {
                return CompletableFuture.failedFuture(bug);
            }
        };

        assertThat(Stream.of(inTheGame, inTheReader, inTheOutput)
                        .map(playable -> open(playable).join().ending()))
                .allMatch(ending ->
                        Faults.causeOf(((Ending.Crashed) ending).cause()).equals(bug));
        assertThat(open(new Played(ONE_MISS)).join().text()).isEqualTo("Miss\n");
    }

    @Test
    void longCasesAreNotMixedUp() {
        Random random = new Random(1);
        List<String> cases = Stream.generate(() -> RandomCases.duel(random, 20, random.nextInt(9000)))
                .limit(12)
                .toList();

        List<CompletableFuture<Played>> games = cases.stream()
                .map(Played::new)
                .map(playable -> open(playable).thenApply(playable::with))
                .toList();

        assertThat(games.stream().map(game -> game.join().text()))
                .containsExactlyElementsOf(
                        cases.stream().map(NaiveModel::answer).toList());
    }

    private CompletableFuture<OutputChunk> open(PlayableCase playable) {
        CompletableFuture<OutputChunk> last = new CompletableFuture<>();
        dispatcher.tell(new Dispatcher.Open(playable, last));
        return last;
    }
}
