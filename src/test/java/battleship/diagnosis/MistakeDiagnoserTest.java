package battleship.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.checker.Checker;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.registry.Formats;
import org.junit.jupiter.api.Test;

class MistakeDiagnoserTest {
    private static final GameRecord WIN =
            GameRecord.of(Formats.named("duel").orElseThrow(), "3 2 place 2 1 1 1 H attack 1 1 1");

    private final MistakeDiagnoser diagnoser = new MistakeDiagnoser();

    @Test
    void aWrongOutputPointsToTheMistakesThatPrintIt() {
        see("True\nPlayer 2 wins!\n", false);

        assertThat(diagnoser.fitting()).extracting(Mistake::code).containsExactly("wrong-winner");
        assertThat(diagnoser.suspectedFormat()).contains(WIN.format());
    }

    @Test
    void aRightOutputRulesOutAMistakeThatWouldHaveSpoiltIt() {
        see("True\nPlayer 2 wins!\n", false);
        see("True\nPlayer 1 wins!\n", true);

        assertThat(diagnoser.fitting()).isEmpty();
    }

    @Test
    void rightOutputsAloneRaiseNoSuspicion() {
        see("True\nPlayer 1 wins!\n", true);

        assertThat(diagnoser.suspectedFormat()).isEmpty();
    }

    @Test
    void anOutputThatNoMistakePrintsRulesOutAll() {
        see("Hello\n", false);

        assertThat(diagnoser.hasCandidates()).isFalse();
    }

    private void see(String output, boolean accepted) {
        diagnoser.record(
                diagnoser.examine(WIN, Language.EN, Checker.of(Checker.Rule.LINES), output.getBytes(UTF_8), accepted));
    }
}
