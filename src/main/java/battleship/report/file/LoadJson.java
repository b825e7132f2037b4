package battleship.report.file;

import battleship.load.measure.FinalStats;
import battleship.load.measure.IntervalStats;
import battleship.load.measure.LatencyLimit;
import battleship.load.measure.LoadPlan;
import battleship.load.measure.LoadResult;
import battleship.load.measure.Standstill;
import battleship.report.console.LoadSummary;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A load test's results for programs to read. Fields are only ever added. */
public record LoadJson(
        int version,
        Settings settings,
        boolean complete,
        boolean passed,
        double seconds,
        long gamesCompleted,
        double gamesPerSecond,
        int peakConcurrent,
        long shots,
        double shotsPerSecond,
        @Nullable Boolean rateHeld,
        @Nullable Long shotsOverdue,
        long errors,
        ErrorsByKind errorsByKind,
        LoadResult.@Nullable Percentiles latencyMs,
        @Nullable HeapBytes heapBytes,
        long gcMs,
        List<Limit> limits,
        List<Standstill> standstills,
        List<String> cautions,
        List<Second> series) {
    private static final int VERSION = 1;

    record Settings(
            String format,
            int concurrent,
            @Nullable Long durationMs,
            @Nullable Long games,
            @Nullable Double rate,
            long warmupMs,
            long seed,
            @Nullable Double maxP99Ms,
            @Nullable Double maxLatencyMs) {}

    record Limit(String on, double limitMs, @Nullable Double measuredMs, boolean held) {}

    record ErrorsByKind(long wrong, long lost, long doubled) {}

    record HeapBytes(
            long perGame,
            long start,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) long end) {}

    record Second(
            double second,
            int liveGames,
            long gamesCompleted,
            long shots,
            double shotsPerSecond,
            LoadResult.@Nullable Percentiles latencyMs) {}

    public static void write(LoadResult result, OutputStream out) throws IOException {
        JsonGenerator json = JsonFiles.start(out);
        json.writePOJO(of(result));
        JsonFiles.end(json);
    }

    private static LoadJson of(LoadResult result) {
        IntervalStats whole = result.whole();
        FinalStats last = result.finalStats();
        boolean paced = result.plan().isPaced() && whole.hasLatencies();
        return new LoadJson(
                VERSION,
                settings(result),
                last.complete(),
                result.passed(),
                whole.seconds(),
                whole.gamesCompleted(),
                result.gamesPerSecond(),
                last.peak(),
                whole.shots(),
                result.shotsPerSecond(),
                paced ? result.rateHeld() : null,
                paced ? whole.overdue() : null,
                last.errors().total(),
                new ErrorsByKind(
                        last.errors().wrong(),
                        last.errors().lost(),
                        last.errors().doubled()),
                whole.hasLatencies() ? LoadResult.Percentiles.of(whole) : null,
                last.heapAtStart() > 0 ? new HeapBytes(last.heapOfAGame(), last.heapAtStart(), last.heapAtEnd()) : null,
                whole.collecting().toMillis(),
                result.limits().stream().map(limit -> limit(limit, whole)).toList(),
                whole.standstills(),
                new LoadSummary(result).cautions(),
                result.series().stream().map(LoadJson::second).toList());
    }

    private static Settings settings(LoadResult result) {
        LoadPlan plan = result.plan();
        return new Settings(
                plan.format().name(),
                plan.concurrent(),
                plan.isTimed() ? plan.duration().toMillis() : null,
                plan.isTimed() ? null : plan.games(),
                plan.isPaced() ? plan.rate() : null,
                plan.warmup().toMillis(),
                plan.seed(),
                result.limitOn(LatencyLimit.Kind.P99).orElse(null),
                result.limitOn(LatencyLimit.Kind.MAX).orElse(null));
    }

    private static Second second(LoadResult.Second second) {
        return new Second(
                second.end(),
                second.live(),
                second.gamesCompleted(),
                second.shots(),
                second.shotsPerSecond(),
                second.latency().max() > 0 ? second.latency() : null);
    }

    private static Limit limit(LatencyLimit limit, IntervalStats whole) {
        OptionalDouble measured = limit.measuredIn(whole);
        return new Limit(
                limit.kind().label(),
                limit.millis(),
                measured.isPresent() ? measured.getAsDouble() : null,
                limit.heldIn(whole));
    }
}
