package battleship.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.game.rules.Outcome;
import battleship.load.measure.ErrorCounts;
import battleship.load.measure.IntervalStats;
import battleship.load.measure.LoadPlan;
import battleship.load.measure.LoadResult;
import battleship.load.measure.LoadTotals;
import battleship.support.LoadResults;
import battleship.support.Results;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole load tests on boards that can be made to misbehave. */
class LoadRunTest {
    private static final Map<String, Predicate<Outcome>> MOMENTS = Map.of(
            "placement", outcome -> outcome instanceof Outcome.Placed,
            "miss", outcome -> outcome instanceof Outcome.Miss,
            "last shot", outcome -> outcome instanceof Outcome.Hit hit && hit.fleetIsSunk());

    @ParameterizedTest
    @CsvSource({
        "WRONG, placement, 50, 0", "WRONG, miss, 0, 0", "WRONG, last shot, 50, 0",
        "LOST, placement, 50, 0", "LOST, miss, 0, 1000", "LOST, last shot, 50, 0",
        "DOUBLED, placement, 50, 0", "DOUBLED, miss, 0, 0", "DOUBLED, last shot, 50, 0"
    })
    void eachFaultyAnswerIsCountedOnceAndFailsTheTest(BoardFault fault, String moment, int games, int rate) {
        LoadResult result = play(fault.engine(3, MOMENTS.get(moment)), solo(8, games, 50, rate));

        ErrorCounts errors = result.finalStats().errors();
        assertThat(result.passed()).isFalse();
        assertThat(errors.total()).isEqualTo(3);
        assertThat(Map.of(
                        BoardFault.WRONG,
                        errors.wrong(),
                        BoardFault.LOST,
                        errors.lost(),
                        BoardFault.DOUBLED,
                        errors.doubled()))
                .containsEntry(fault, 3L);
    }

    @ParameterizedTest
    @CsvSource({"1000, 0", "0, 0", "1000, 100000"})
    void aTestEndsWhenEveryAnswerIsLost(int games, int rate) {
        Duration hour = Duration.ofHours(1);

        LoadResult result = play(
                BoardFault.LOST.engine(Integer.MAX_VALUE, MOMENTS.get("miss")),
                new LoadPlan(Results.DUEL, 5, games, hour, rate, hour, 1));

        assertThat(result.passed()).isFalse();
        // Five games of the warm-up, and five of the test.
        assertThat(result.finalStats().errors().lost()).isEqualTo(10);
    }

    @Test
    void gamesThatNeverFireMeasureNothing() {
        LoadResult result = play(BoardFault.LOST.engine(Integer.MAX_VALUE, MOMENTS.get("placement")), solo(3, 3, 0, 0));

        assertThat(result.whole().hasLatencies()).isFalse();
        assertThat(result.finalStats().heapAtStart()).isZero();
    }

    @Test
    void aBoardThatCrashesIsOurOwnFault() {
        assertThatThrownBy(() -> play(BoardFault.CRASH.engine(1, MOMENTS.get("miss")), solo(10, 10, 0, 0)))
                .hasMessage("injected");
    }

    @Test
    void aRandomPlayerNeedsAsManyShotsInSoloAsTheorySays() {
        IntervalStats whole = play(new LoadEngine(2), solo(50, 5000, 0, 0)).whole();

        assertThat(whole.gamesCompleted()).isEqualTo(5000);
        // The last of 17 cells among 100 has a deviation of 4.81 shots, so the mean's is 0.068.
        assertThat(whole.shots() / 5000.0).isCloseTo(17 * 101 / 18.0, within(3 * 0.068));
    }

    @ParameterizedTest
    @CsvSource({"duel", "solo", "sonar"})
    void aSeedGivesTheSameGamesHoweverTheyAreScheduled(String name) {
        Format format = Formats.named(name).orElseThrow();
        Duration none = Duration.ZERO;

        LoadResult crowded = play(new LoadEngine(2), new LoadPlan(format, 1000, 50, none, 0, Duration.ofMillis(20), 1));
        LoadResult single = play(new LoadEngine(1), new LoadPlan(format, 1, 50, none, 0, none, 1));
        LoadResult other = play(new LoadEngine(2), new LoadPlan(format, 7, 50, none, 0, none, 2));

        assertThat(crowded.whole().shots())
                .isEqualTo(single.whole().shots())
                .isNotEqualTo(other.whole().shots());
        assertThat(List.of(crowded, single, other))
                .allMatch(result -> result.passed() && result.whole().gamesCompleted() == 50)
                .map(result -> result.finalStats().peak())
                .containsExactly(50, 1, 7);
    }

    @Test
    void aShotThatIsFiredLateKeepsTheTimeAtWhichItWasDue() {
        try (LoadEngine engine = new LoadEngine(1)) {
            GamePopulation games = new GamePopulation(
                    engine, new Openings(solo(1, 2, 0, 0).format(), 1), new SplittableRandom(1), 1, 2);
            games.settle(() -> {});
            games.meter().begin(true);
            long second = Duration.ofSeconds(1).toNanos();
            long end = System.nanoTime() + 3600 * second;

            // Two games have at most 200 shots, and the last of those was due 800 ms ago.
            Pacer pacer = new Pacer(games.idle(), 1000, System.nanoTime() - second, end);
            games.playUntil(end, () -> false);
            pacer.stop();

            assertThat(games.meter().read().millisAt(0)).isGreaterThan(790);
        }
    }

    @Test
    void shotsThatAStallHeldUpToTheEndCountToo() {
        IntervalStats whole =
                play(stallingAt("last shot", 2), solo(1, 0, 400, 1000)).whole();

        assertThat(whole.shots()).isLessThanOrEqualTo(100);
        assertThat(whole.shots() + whole.overdue()).isEqualTo(400);
        assertThat(whole.millisAt(90)).isGreaterThan(200);
    }

    @Test
    void aStandstillThatLastsToTheEndIsNoted() {
        assertThat(play(stallingAt("placement", 3), solo(1, 0, 450, 0)).whole().standstills())
                .isNotEmpty();
    }

    /** Boards that stop for half a second at this moment of one game, counted from 1. The first game warms up. */
    private static LoadEngine stallingAt(String moment, int game) {
        AtomicInteger games = new AtomicInteger();
        return BoardFault.WRONG.engine(0, outcome -> {
            if (MOMENTS.get(moment).test(outcome) && games.incrementAndGet() == game) {
                new CompletableFuture<Void>()
                        .completeOnTimeout(null, 500, TimeUnit.MILLISECONDS)
                        .join();
            }
            return false;
        });
    }

    /** With no {@code games}, it plays for the {@code millis}. */
    private static LoadPlan solo(int concurrent, int games, int millis, int rate) {
        return new LoadPlan(
                Formats.named("solo").orElseThrow(),
                concurrent,
                games,
                Duration.ofMillis(millis),
                rate,
                Duration.ZERO,
                1);
    }

    private static LoadResult play(LoadEngine engine, LoadPlan plan) {
        try (engine) {
            LoadTotals totals = LoadResults.totals(plan, List.of());
            return totals.result(new LoadTest(plan, engine, totals, () -> false).run());
        }
    }
}
