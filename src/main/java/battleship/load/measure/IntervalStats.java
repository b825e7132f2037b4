package battleship.load.measure;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/**
 * What happened in a stretch of a test, usually a second.
 *
 * @param latencies one value for each shot that was answered or is overdue, in nanoseconds
 * @param overdue the shots that were due by the end of a paced test, but never fired
 * @param live the games alive at its end
 * @param collecting the time for which the garbage collector ran
 * @param standstills those that ended in it
 */
public record IntervalStats(
        Duration length,
        Histogram latencies,
        long overdue,
        long gamesCompleted,
        int live,
        Duration collecting,
        List<Standstill> standstills) {

    static final int DIGITS = 3;
    static final long LONGEST_NANOS = Duration.ofDays(1).toNanos();

    static Histogram noLatencies() {
        return new Histogram(LONGEST_NANOS, DIGITS);
    }

    public static IntervalStats nothing() {
        return new IntervalStats(Duration.ZERO, noLatencies(), 0, 0, 0, Duration.ZERO, List.of());
    }

    /** This stretch and the one after it, as one. */
    public IntervalStats then(IntervalStats next) {
        return new IntervalStats(
                length.plus(next.length),
                latenciesWith(next),
                overdue + next.overdue,
                gamesCompleted + next.gamesCompleted,
                next.live,
                collecting.plus(next.collecting),
                standstillsWith(next));
    }

    /** This stretch and the same one on another machine, as one. */
    public IntervalStats withOtherMachine(IntervalStats other) {
        return new IntervalStats(
                longer(length, other.length),
                latenciesWith(other),
                overdue + other.overdue,
                gamesCompleted + other.gamesCompleted,
                live + other.live,
                longer(collecting, other.collecting),
                standstillsWith(other));
    }

    private static Duration longer(Duration a, Duration b) {
        return a.compareTo(b) > 0 ? a : b;
    }

    public long shots() {
        return latencies.getTotalCount() - overdue;
    }

    public boolean hasLatencies() {
        return latencies.getTotalCount() > 0;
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

    private Histogram latenciesWith(IntervalStats other) {
        Histogram both = latencies.copy();
        both.add(other.latencies);
        return both;
    }

    private List<Standstill> standstillsWith(IntervalStats other) {
        return Stream.concat(standstills.stream(), other.standstills.stream()).toList();
    }
}
