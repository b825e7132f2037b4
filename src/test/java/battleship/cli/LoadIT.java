package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LoadIT extends EndToEnd {

    @Test
    void measuresAndReportsEachSecond() throws Exception {
        Finished load = launch(
                "load",
                "--concurrent",
                "2,000",
                "--duration",
                "2s",
                "--warmup",
                "0",
                "--max-p99",
                "60s",
                "--json",
                "l.json");

        assertThat(load.code()).isZero();
        assertThat(load.err()).isEmpty();
        assertThat(load.out()).contains("2,000 live at the peak", "p99.9", "KiB a live game", "GC", "errors   none");
        JsonNode report = json("l.json");
        assertThat(report.get("version").asInt()).isEqualTo(1);
        assertThat(report.get("peak_concurrent").asInt()).isEqualTo(2000);
        assertThat(report.at("/heap_bytes/per_game").asInt()).isBetween(1, 4096);
        assertThat(Stream.of("p50", "p90", "p99", "p999", "max")
                        .map(name -> report.get("latency_ms").get(name).asDouble()))
                .isSorted()
                .allMatch(millis -> millis > 0);
        assertThat(report.get("series").findValues("shots").stream()
                        .mapToLong(JsonNode::asLong)
                        .sum())
                .isPositive()
                .isEqualTo(report.get("shots").asLong());
    }

    @Test
    void refusesWhatCannotFitAndNamesAHeapThatDoes() throws Exception {
        String load = " $B load --concurrent 10000 --duration 1s --warmup 0";
        Finished refused = shell("JAVA_OPTS=-Xmx64m" + load);

        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        String advice = refused.err().replaceFirst("(?s).*(JAVA_OPTS=-Xmx\\d+m).*", "$1");
        assertThat(shell(advice + load).out()).contains("10,000 live at the peak", "errors   none");
    }

    @Test
    void stillReportsWhenItIsInterrupted() throws Exception {
        ProcessBuilder builder = command("load", "--duration", "1h", "--warmup", "0", "--json", "l.json");
        builder.environment().putAll(Map.of("JAVA_OPTS", "-Dbattleship.terminals=2", "TERM", "xterm"));
        Process load =
                builder.redirectOutput(tree.root().resolve("summary").toFile()).start();
        try {
            assertThat(load.errorReader(UTF_8)
                            .lines()
                            .filter(line -> line.matches(".* live .* shots/s +p99 .* ms"))
                            .findFirst())
                    .isPresent();
            load.toHandle().destroy();
            assertThat(load.waitFor()).isEqualTo(143);
        } finally {
            load.destroyForcibly();
        }

        assertThat(tree.read("summary")).contains("errors   none", "Incomplete");
        assertThat(json("l.json").get("complete").asBoolean()).isFalse();
        assertThat(json("l.json").get("passed").asBoolean()).isFalse();
        assertThat(json("l.json").get("shots").asLong()).isPositive();
    }
}
