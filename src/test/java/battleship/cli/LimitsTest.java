package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LimitsTest extends InProcess {
    @BeforeEach
    void oneCase() {
        needs("bwrap");
        tree.with("t/1.in", ONE_MISS);
    }

    @Test
    void theFlagsSetTheLimitsAndTheReportSaysWhatWasUsed() throws Exception {
        student("hoards", "dd if=/dev/zero of=/dev/null bs=20M count=1");
        student("loops", "while :; do :; done");
        student("waits", "sleep " + longTime);

        grade("--submissions", "class", "--time-limit", "200ms", "--memory-limit", "16m");

        JsonNode results = json("r.json").get("results");
        assertThat(verdicts().values()).containsExactly("MLE", "TLE", "TLE");
        assertThat(results.at("/0/memory_bytes").asLong()).isGreaterThan(16L << 20);
        assertThat(results.at("/1/cpu_ms").asInt()).isGreaterThanOrEqualTo(200);
        assertThat(results.at("/1/message").asText()).contains("processor time");
        assertThat(results.at("/2/message").asText()).contains("wall time");
    }

    @Test
    void tooManyProcessesAreNamed() throws Exception {
        student("swarm", "for i in $(seq 300); do sleep " + longTime + " & done; wait");

        assertThat(grade("--program", "class/swarm.sh", "--time-limit", "30s").out())
                .contains("more than 256 processes");
    }
}
