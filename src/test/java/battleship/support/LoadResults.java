package battleship.support;

import battleship.io.console.Console;
import battleship.load.measure.ErrorCounts;
import battleship.load.measure.FinalStats;
import battleship.load.measure.IntervalStats;
import battleship.load.measure.LatencyLimit;
import battleship.load.measure.LoadPlan;
import battleship.load.measure.LoadResult;
import battleship.load.measure.LoadTotals;
import battleship.load.measure.Standstill;
import battleship.report.console.LoadProgress;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** The results of load tests, made without playing. */
public final class LoadResults {
    private LoadResults() {}

    /** A thousand duels for two seconds, at this rate or with 0 at none. */
    public static LoadPlan plan(double rate) {
        return new LoadPlan(Results.DUEL, 1000, 0, Duration.ofSeconds(2), rate, Duration.ZERO, 1);
    }

    /** A second in which these shots were answered, the last one after {@code worstMillis} and the others after one. */
    public static IntervalStats second(int shots, long worstMillis, Standstill... standstills) {
        Histogram latencies = IntervalStats.nothing().latencies();
        latencies.recordValueWithCount(1_000_000, shots - 1);
        latencies.recordValue(worstMillis * 1_000_000);
        return new IntervalStats(Duration.ofSeconds(1), latencies, 0, 10, 1000, Duration.ZERO, List.of(standstills));
    }

    public static LoadResult of(
            LoadPlan plan, List<LatencyLimit> limits, ErrorCounts errors, IntervalStats... seconds) {
        LoadTotals totals = totals(plan, limits);
        Stream.of(seconds).forEach(totals::measured);
        return totals.result(new FinalStats(plan.mostLive(), errors, 0, 0, 0, true));
    }

    /** Totals that show no progress. */
    public static LoadTotals totals(LoadPlan plan, List<LatencyLimit> limits) {
        Console silent = new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false, false);
        return new LoadTotals(plan, limits, new LoadProgress(silent, plan));
    }

    public static LatencyLimit limit(LatencyLimit.Kind kind, long millis) {
        return new LatencyLimit(kind, Duration.ofMillis(millis));
    }
}
