package battleship.report;

import battleship.load.ErrorCounts;
import battleship.load.FinalStats;
import battleship.load.LoadPlan;
import battleship.load.LoadResult;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A load test's results for programs to read. Fields are only ever added. */
public final class LoadJson {

    private static final int VERSION = 1;

    private final JsonGenerator json;

    private LoadJson(JsonGenerator json) {
        this.json = json;
    }

    public static void write(LoadResult result, OutputStream out) throws IOException {
        new LoadJson(JsonReport.generator(out)).write(result);
    }

    private void write(LoadResult result) throws IOException {
        FinalStats after = result.finalStats();
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        settings(result.plan(), result.maxP99());
        json.writeBooleanField("complete", after.complete());
        json.writeBooleanField("passed", result.passed());
        decimal("seconds", result.whole().seconds());
        json.writeNumberField("games_completed", result.whole().gamesCompleted());
        decimal("games_per_second", result.gamesPerSecond());
        json.writeNumberField("peak_concurrent", after.peak());
        json.writeNumberField("shots", result.whole().shots());
        decimal("shots_per_second", result.shotsPerSecond());
        if (result.plan().isPaced() && result.whole().hasLatencies()) {
            json.writeBooleanField("rate_held", result.rateHeld());
            json.writeNumberField("shots_overdue", result.whole().overdue());
        }
        errors(after.errors());
        latency(LoadResult.Percentiles.of(result.whole()));
        if (after.heapAtStart() > 0) {
            heap(after);
        }
        json.writeNumberField("gc_ms", result.whole().collecting().toMillis());
        json.writeArrayFieldStart("series");
        for (LoadResult.Second second : result.series()) {
            second(second);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    private void settings(LoadPlan plan, @Nullable Duration maxP99) throws IOException {
        json.writeObjectFieldStart("settings");
        json.writeStringField("format", plan.format().name());
        json.writeNumberField("concurrent", plan.concurrent());
        if (plan.isTimed()) {
            json.writeNumberField("duration_ms", plan.duration().toMillis());
        } else {
            json.writeNumberField("games", plan.games());
        }
        if (plan.isPaced()) {
            decimal("rate", plan.rate());
        }
        json.writeNumberField("warmup_ms", plan.warmup().toMillis());
        json.writeNumberField("seed", plan.seed());
        if (maxP99 != null) {
            decimal("max_p99_ms", maxP99.toNanos() / 1e6);
        }
        json.writeEndObject();
    }

    private void errors(ErrorCounts errors) throws IOException {
        json.writeNumberField("errors", errors.total());
        json.writeObjectFieldStart("errors_by_kind");
        json.writeNumberField("wrong", errors.wrong());
        json.writeNumberField("lost", errors.lost());
        json.writeNumberField("doubled", errors.doubled());
        json.writeEndObject();
    }

    private void heap(FinalStats after) throws IOException {
        json.writeObjectFieldStart("heap_bytes");
        json.writeNumberField("per_game", after.heapOfAGame());
        json.writeNumberField("start", after.heapAtStart());
        if (after.heapAtEnd() > 0) {
            json.writeNumberField("end", after.heapAtEnd());
        }
        json.writeEndObject();
    }

    private void second(LoadResult.Second second) throws IOException {
        json.writeStartObject();
        decimal("second", second.end());
        json.writeNumberField("live_games", second.live());
        json.writeNumberField("games_completed", second.gamesCompleted());
        json.writeNumberField("shots", second.shots());
        decimal("shots_per_second", second.shotsPerSecond());
        if (second.latency().max() > 0) {
            latency(second.latency());
        }
        json.writeEndObject();
    }

    private void latency(LoadResult.Percentiles millis) throws IOException {
        json.writeObjectFieldStart("latency_ms");
        decimal("p50", millis.p50());
        decimal("p90", millis.p90());
        decimal("p99", millis.p99());
        decimal("p999", millis.p999());
        decimal("max", millis.max());
        json.writeEndObject();
    }

    private void decimal(String field, double value) throws IOException {
        json.writeFieldName(field);
        json.writeNumber(BigDecimal.valueOf(value)
                .setScale(6, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString());
    }
}
