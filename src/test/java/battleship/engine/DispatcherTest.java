package battleship.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.format.BadInputException;
import battleship.format.Ending;
import battleship.format.OutputChunk;
import battleship.support.NaiveModel;
import battleship.support.Played;
import battleship.support.RandomCases;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DispatcherTest extends ActorTest {

    private static final String ONE_MISS = "3 1 attack 1 0 0";

    @Test
    void writesInOrderWhenTheFirstCaseIsTheLastToStart() {
        CompletableFuture<Void> secondPlayed = new CompletableFuture<>();
        List<String> order = new ArrayList<>();
        Played first = new Played(ONE_MISS) {
            @Override
            public Opening open() throws BadInputException {
                secondPlayed.join();
                return super.open();
            }

            @Override
            public void write(OutputChunk chunk) {
                order.add("first");
            }
        };
        Played second = new Played(ONE_MISS) {
            @Override
            public Opening open() throws BadInputException {
                return new Opening(super.open().reader(), (turn, outcome, out) -> secondPlayed.complete(null));
            }

            @Override
            public void write(OutputChunk chunk) {
                order.add("second");
            }
        };

        run(List.of(first, second), 4);

        assertThat(order).containsExactly("first", "second");
    }

    @Test
    void neverHasMoreGamesInFlightThanItsBound() {
        AtomicInteger live = new AtomicInteger();
        AtomicInteger peak = new AtomicInteger();
        List<Played> matches = IntStream.range(0, 300)
                .<Played>mapToObj(i -> new Played(ONE_MISS) {
                    @Override
                    public Opening open() throws BadInputException {
                        peak.accumulateAndGet(live.incrementAndGet(), Math::max);
                        return super.open();
                    }

                    @Override
                    public void write(OutputChunk chunk) throws IOException {
                        live.decrementAndGet();
                        super.write(chunk);
                    }
                })
                .toList();

        run(matches, 5);

        assertThat(peak.get()).isBetween(1, 5);
        assertThat(matches).allMatch(match -> match.text().equals("Miss\n"));
    }

    @Test
    void aCrashInAGameOrItsReaderFailsThatCaseAlone() {
        RuntimeException bug = new IllegalStateException("bug");
        Played crashingGame = new Played(ONE_MISS) {
            @Override
            public Opening open() throws BadInputException {
                return new Opening(super.open().reader(), (turn, outcome, out) -> {
                    throw bug;
                });
            }
        };
        Played crashingReader = new Played(ONE_MISS) {
            @Override
            public Opening open() {
                throw bug;
            }
        };
        List<Played> matches = List.of(new Played(ONE_MISS), crashingGame, crashingReader, new Played(ONE_MISS));

        run(matches, 2);

        assertThat(matches)
                .extracting(Played::ending)
                .containsExactly(Ending.COMPLETE, new Ending.Crashed(bug), new Ending.Crashed(bug), Ending.COMPLETE);
    }

    @Test
    void longCasesShareATightBoundWithoutMixingOrStalling() {
        Random random = new Random(1);
        List<String> cases = Stream.generate(() -> RandomCases.duel(random, 20, random.nextInt(9000)))
                .limit(12)
                .toList();
        List<Played> matches = cases.stream().map(Played::new).toList();

        run(matches, 3);

        assertThat(matches.stream().map(Played::text))
                .containsExactlyElementsOf(
                        cases.stream().map(NaiveModel::answer).toList());
    }

    @Test
    void aSinkThatFailsEndsTheRunWithItsException() {
        IOException full = new IOException("full");
        Played unwritable = new Played(ONE_MISS) {
            @Override
            public void write(OutputChunk chunk) throws IOException {
                throw full;
            }
        };

        assertThatThrownBy(() -> run(List.of(unwritable), 2)).hasCause(full);
    }

    private void run(List<Played> matches, int inFlight) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        kit.spawn(Guardian.create())
                .tell(new Guardian.Start(
                        Dispatcher.create(
                                matches.iterator(), inFlight, BoardActor::create, work -> new Thread(work).start()),
                        done));
        done.join();
    }
}
