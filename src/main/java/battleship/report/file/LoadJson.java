package battleship.report.file;

import battleship.load.FinalStats;
import battleship.load.IntervalStats;
import battleship.load.LoadPlan;
import battleship.load.LoadResult;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A load test's results for programs to read. Fields are only ever added. */
public record LoadJson(
        int version,
        Settings settings,
        boolean complete,
        boolean passed,
        BigDecimal seconds,
        long gamesCompleted,
        BigDecimal gamesPerSecond,
        int peakConcurrent,
        long shots,
        BigDecimal shotsPerSecond,
        @Nullable Boolean rateHeld,
        @Nullable Long shotsOverdue,
        long errors,
        ErrorsByKind errorsByKind,
        Latency latencyMs,
        @Nullable HeapBytes heapBytes,
        long gcMs,
        List<Second> series) {
    private static final int VERSION = 1;

    record Settings(
            String format,
            int concurrent,
            @Nullable Long durationMs,
            @Nullable Long games,
            @Nullable BigDecimal rate,
            long warmupMs,
            long seed,
            @Nullable BigDecimal maxP99Ms) {}

    record ErrorsByKind(long wrong, long lost, long doubled) {}

    record Latency(BigDecimal p50, BigDecimal p90, BigDecimal p99, BigDecimal p999, BigDecimal max) {}

    record HeapBytes(
            long perGame,
            long start,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) long end) {}

    record Second(
            BigDecimal second,
            int liveGames,
            long gamesCompleted,
            long shots,
            BigDecimal shotsPerSecond,
            @Nullable Latency latencyMs) {}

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
                settings(result.plan(), result.maxP99()),
                last.complete(),
                result.passed(),
                decimal(whole.seconds()),
                whole.gamesCompleted(),
                decimal(result.gamesPerSecond()),
                last.peak(),
                whole.shots(),
                decimal(result.shotsPerSecond()),
                paced ? result.rateHeld() : null,
                paced ? whole.overdue() : null,
                last.errors().total(),
                new ErrorsByKind(
                        last.errors().wrong(),
                        last.errors().lost(),
                        last.errors().doubled()),
                latency(LoadResult.Percentiles.of(whole)),
                last.heapAtStart() > 0 ? new HeapBytes(last.heapOfAGame(), last.heapAtStart(), last.heapAtEnd()) : null,
                whole.collecting().toMillis(),
                result.series().stream().map(LoadJson::second).toList());
    }

    private static Settings settings(LoadPlan plan, @Nullable Duration maxP99) {
        return new Settings(
                plan.format().name(),
                plan.concurrent(),
                plan.isTimed() ? plan.duration().toMillis() : null,
                plan.isTimed() ? null : plan.games(),
                plan.isPaced() ? decimal(plan.rate()) : null,
                plan.warmup().toMillis(),
                plan.seed(),
                maxP99 == null ? null : decimal(maxP99.toNanos() / 1e6));
    }

    private static Second second(LoadResult.Second second) {
        return new Second(
                decimal(second.end()),
                second.live(),
                second.gamesCompleted(),
                second.shots(),
                decimal(second.shotsPerSecond()),
                second.latency().max() > 0 ? latency(second.latency()) : null);
    }

    private static Latency latency(LoadResult.Percentiles millis) {
        return new Latency(
                decimal(millis.p50()),
                decimal(millis.p90()),
                decimal(millis.p99()),
                decimal(millis.p999()),
                decimal(millis.max()));
    }

    private static BigDecimal decimal(double value) {
        return BigDecimal.valueOf(value).setScale(6, RoundingMode.HALF_UP).stripTrailingZeros();
    }
}
