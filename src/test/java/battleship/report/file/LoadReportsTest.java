package battleship.report.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.console.Console;
import battleship.load.measure.ErrorCounts;
import battleship.load.measure.LatencyLimit;
import battleship.load.measure.LoadResult;
import battleship.load.measure.Standstill;
import battleship.report.console.LoadSummary;
import battleship.report.html.LoadPage;
import battleship.support.LoadResults;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.Test;

/** One result on the screen, as JSON and as a page. */
class LoadReportsTest {
    private String screen;
    private JsonNode json;
    private String page;

    @Test
    void faultyAnswersAreCountedByKind() throws IOException {
        show(LoadResults.of(LoadResults.plan(0), List.of(), new ErrorCounts(1, 2, 3, ""), LoadResults.second(100, 1)));

        assertThat(screen).contains("Failed: 6 answers");
        assertThat(json.get("errors").asInt()).isEqualTo(6);
        assertThat(json.get("errors_by_kind")).hasToString("{\"wrong\":1,\"lost\":2,\"doubled\":3}");
        assertThat(json.get("passed").asBoolean(true)).isFalse();
    }

    @Test
    void aRateThatWasNotHeldIsTold() throws IOException {
        show(LoadResults.of(
                LoadResults.plan(1000),
                List.of(LoadResults.limit(LatencyLimit.Kind.P99, 300)),
                ErrorCounts.NONE,
                LoadResults.second(2, 500)));

        assertThat(screen).contains("The rate was not held", "over the limit of 300 ms");
        assertThat(json.at("/latency_ms/p90").asDouble()).isGreaterThan(400);
        assertThat(json.get("rate_held").asBoolean(true)).isFalse();
        assertThat(json.get("shots_overdue")).hasToString("0");
        assertThat(json.get("passed").asBoolean(true)).isFalse();
    }

    @Test
    void withoutARateAStandstillIsToldAndOnlyTheWorstLatencyShowsIt() throws IOException {
        List<LatencyLimit> limits =
                List.of(LoadResults.limit(LatencyLimit.Kind.P99, 400), LoadResults.limit(LatencyLimit.Kind.MAX, 400));

        show(LoadResults.of(
                LoadResults.plan(0),
                limits,
                ErrorCounts.NONE,
                LoadResults.second(2000, 500, new Standstill(0.1, 0.5))));

        assertThat(screen)
                .contains(
                        "Games stood still",
                        "Held: p99 is ",
                        "Failed: the longest wait for an answer is ",
                        "over the limit of 400 ms");
        assertThat(json.get("standstills").findValuesAsText("seconds")).containsExactly("0.5");
        assertThat(json.get("limits").findValuesAsText("held")).containsExactly("true", "false");
        assertThat(json.get("cautions").toString()).contains("--max-p99 needs --rate");
        assertThat(json.get("passed").asBoolean(true)).isFalse();
    }

    @Test
    void whatWasNotMeasuredIsADashAndHoldsNoLimit() throws IOException {
        show(LoadResults.of(
                LoadResults.plan(0), List.of(LoadResults.limit(LatencyLimit.Kind.P99, 1000)), ErrorCounts.NONE));

        assertThat(screen).contains("latency  -\n", "heap     -\n", "Failed: no shot was measured");
        assertThat(json.at("/limits/0/held").asBoolean(true)).isFalse();
        assertThat(json.has("latency_ms")).isFalse();
        assertThat(page).contains("<dt>p99 latency</dt><dd>-</dd>");
    }

    private void show(LoadResult result) throws IOException {
        screen = written(out -> new LoadSummary(result).print(new Console(out, out, false, false)));
        json = new ObjectMapper().readTree(written(out -> LoadJson.write(result, out)));
        page = written(out -> LoadPage.write(result, out));
    }

    private static String written(IOConsumer<OutputStream> writer) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        writer.accept(out);
        return out.toString(UTF_8);
    }
}
