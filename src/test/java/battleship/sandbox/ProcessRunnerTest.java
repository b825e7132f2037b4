package battleship.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessRunnerTest {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(30), 1 << 30, 1000);

    @TempDir
    Path folder;

    @Test
    void givesTheInputAndKeepsTheOutputTheExitCodeAndTheEndOfStderr() throws IOException {
        RunResult run = run("cat; seq 100000 >&2; exit 7", LIMITS);

        assertThat(run.end()).isEqualTo(RunResult.End.EXITED);
        assertThat(run.exitCode()).isEqualTo(7);
        assertThat(run.output()).asString(UTF_8).isEqualTo("input");
        assertThat(run.errorTail()).endsWith("\n100000\n").hasSize(128 << 10);
    }

    @ParameterizedTest
    @CsvSource({"head -c 1000 /dev/zero, EXITED", "head -c 1001 /dev/zero, TOO_MUCH_OUTPUT", "yes, TOO_MUCH_OUTPUT"})
    void outputMayReachItsLimitAndNotPassIt(String script, RunResult.End end) throws IOException {
        assertThat(run(script, LIMITS).end()).isEqualTo(end);
    }

    @Test
    void aProgramThatWaitsRunsOutOfTimeAndLeavesNoFile() throws IOException {
        assertThat(run("touch litter; sleep 600", new Limits(Duration.ofMillis(100), 1 << 30, 1000))
                        .end())
                .isEqualTo(RunResult.End.OUT_OF_TIME);
        assertThat(folder).isEmptyDirectory();
    }

    private RunResult run(String script, Limits limits) throws IOException {
        return new ProcessRunner(new NoSandbox(), folder)
                .run(new ProcessSpec(List.of("/bin/sh", "-c", script), List.of()), "input".getBytes(UTF_8), limits);
    }
}
