package battleship.suite.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormattingHintTest {
    @ParameterizedTest
    @CsvSource({"Miss, only the line end after it differs", "Miss//, a blank line is too many"})
    void aPresentationErrorThatCannotBeSeenIsPutInWords(String answerFile, String hint) {
        Mismatch mismatch = Checker.of(ComparingRule.JUTGE)
                .check(answerFile.replace('/', '\n').getBytes(UTF_8), "Miss\n".getBytes(UTF_8))
                .orElseThrow();

        assertThat(FormattingHint.in(mismatch.difference().reversed())).contains(hint);
    }
}
