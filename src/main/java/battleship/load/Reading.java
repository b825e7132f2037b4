package battleship.load;

import java.time.Duration;
import org.HdrHistogram.Histogram;

/**
 * What happened in a stretch of a test, usually a second.
 *
 * @param latencies one value for each shot that was answered, in nanoseconds
 * @param live the games alive at its end
 * @param collecting the time for which the garbage collector ran
 */
public record Reading(Duration length, Histogram latencies, long gamesCompleted, int live, Duration collecting) {

    static final int DIGITS = 3;
    static final long LONGEST_NANOS = Duration.ofDays(1).toNanos();

    static Histogram noLatencies() {
        return new Histogram(LONGEST_NANOS, DIGITS);
    }

    public static Reading nothing() {
        return new Reading(Duration.ZERO, noLatencies(), 0, 0, Duration.ZERO);
    }

    /** This stretch and the one after it, as one. */
    public Reading then(Reading next) {
        return new Reading(
                length.plus(next.length),
                latenciesWith(next),
                gamesCompleted + next.gamesCompleted,
                next.live,
                collecting.plus(next.collecting));
    }

    public long shots() {
        return latencies.getTotalCount();
    }

    public double seconds() {
        return length.toNanos() / 1e9;
    }

    public double perSecond(long count) {
        return count == 0 ? 0 : count / seconds();
    }

    /** The latency that this percentage of the shots kept to. */
    public double millisAt(double percentile) {
        return latencies.getValueAtPercentile(percentile) / 1e6;
    }

    private Histogram latenciesWith(Reading other) {
        Histogram both = latencies.copy();
        both.add(other.latencies);
        return both;
    }
}
