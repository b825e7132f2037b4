package battleship.grade.diagnosis.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.text.Bytes;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrashPlaceTest {
    @ParameterizedTest
    @ValueSource(strings = {"File \"a.py\", line %s\nKeyError", "a.js:%s\nTypeError"})
    void aNumberThatIsTooLongForALineIsNotCutToOne(String log) {
        assertThat(crashWith(log.formatted("12")).place().map(SourceLine::line)).contains(12);
        assertThat(crashWith(log.formatted("12345678901")).place()).isEmpty();
    }

    private static Crash crashWith(String log) {
        return Crash.of(new RunResult(RunResult.End.EXITED, 1, Bytes.NONE, log, Usage.NONE, ""), "ended")
                .orElseThrow();
    }
}
