package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LoadCommandTest extends InProcess {
    @Test
    void soManyGamesArePlayedAndReported() throws Exception {
        Finished load = battleship("load --format solo --games 100 --warmup 0 --seed 2 --json r.json".split(" "));

        JsonNode report = json("r.json");
        assertThat(load.code()).isZero();
        assertThat(load.out()).startsWith("solo, 100 games, 100 at once, no warm-up, seed 2");
        assertThat(Stream.of("games_completed", "peak_concurrent", "errors"))
                .map(field -> report.get(field).asInt())
                .containsExactly(100, 100, 0);
    }

    @Test
    void aBrokenLimitFailsAPacedTest() throws Exception {
        Finished load = battleship(
                "load --concurrent 1 --duration 100ms --rate 15 --warmup 0 --max-p99 1ns --max-latency 60s --json r.json --html r.html"
                        .split(" "));

        JsonNode report = json("r.json");
        assertThat(load.code()).isEqualTo(1);
        assertThat(report.get("shots").asInt() + report.get("shots_overdue").asInt())
                .isEqualTo(2);
        assertThat(report.get("limits").findValuesAsText("held")).containsExactly("false", "true");
        assertThat(tree.read("r.html")).contains("1 game at once for 0.1 s", "over the limit");
    }
}
