package battleship.load.measure;

import java.util.List;
import java.util.Optional;

/**
 * The results of a load test.
 *
 * @param whole all that was measured, as one interval
 */
public record LoadResult(
        LoadPlan plan, IntervalStats whole, List<Second> series, FinalStats finalStats, List<LatencyLimit> limits) {

    /** A rate counts as held if this share of the shots that were due were answered. */
    private static final double HELD = 0.99;

    /** The last few of a number of games cannot keep up any rate. */
    private static final double LAST_GAME_SECONDS = 0.1;

    /**
     * An interval without its histogram, since a day of those would fill the heap.
     *
     * @param end the seconds since the measurement began
     */
    public record Second(
            double end, long shots, double shotsPerSecond, long gamesCompleted, int live, Percentiles latency) {

        public static Second of(IntervalStats interval, double end) {
            return new Second(
                    end,
                    interval.shots(),
                    interval.perSecond(interval.shots()),
                    interval.gamesCompleted(),
                    interval.live(),
                    Percentiles.of(interval));
        }
    }

    /** In milliseconds; all 0 if no shot was answered. */
    public record Percentiles(double p50, double p90, double p99, double p999, double max) {

        public static Percentiles of(IntervalStats interval) {
            return new Percentiles(
                    interval.millisAt(50),
                    interval.millisAt(90),
                    interval.millisAt(99),
                    interval.millisAt(99.9),
                    interval.millisAt(100));
        }
    }

    public double shotsPerSecond() {
        return whole.perSecond(whole.shots());
    }

    public double gamesPerSecond() {
        return whole.perSecond(whole.gamesCompleted());
    }

    /** The time in which the last shots were answered does not count, as none was due in it. */
    public boolean rateHeld() {
        double paced = plan.isTimed()
                ? Math.min(whole.seconds(), plan.duration().toMillis() / 1e3)
                : whole.seconds() - LAST_GAME_SECONDS;
        return whole.shots() + 1 >= HELD * plan.rate() * paced;
    }

    /** In milliseconds. */
    public Optional<Double> limitOn(LatencyLimit.Kind kind) {
        return limits.stream()
                .filter(limit -> limit.kind() == kind)
                .map(LatencyLimit::millis)
                .findFirst();
    }

    public boolean passed() {
        return finalStats.complete()
                && finalStats.errors().total() == 0
                && limits.stream().allMatch(limit -> limit.heldIn(whole));
    }
}
