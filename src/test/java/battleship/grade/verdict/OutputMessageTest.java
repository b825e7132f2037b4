package battleship.grade.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import battleship.suite.checker.Checker;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sentence above a difference. A slash stands for a line end. */
class OutputMessageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        LINES  | a/b/c/ | b/c/   | output line 1 is wrong
        LINES  | a/b/   | x/a/b/ | output line 1 is wrong
        LINES  | a/b/   | a/     | output line 2 is missing
        LINES  | a//b/  | a/b/   | output line 2: a blank line is missing
        LINES  | a/     | a/b/   | output line 2 goes past the end of the expected output
        KATTIS | a/     | a b/   | output line 1 goes past the end of the expected output
        KATTIS | a/b/   | a      | output line 2 is missing
        KATTIS | a/b/c/ | a b/   | output ends too soon, after line 1
        """)
    void isTrueOfTheOutput(ComparingRule rule, String answer, String output, String message) {
        Judgement judgement = OutputJudge.ofSubmission(
                Checker.of(rule).check(bytes(answer), bytes(output)), bytes(output), null, null);

        assertThat(judgement.message()).isEqualTo(message);
    }

    private static byte[] bytes(String text) {
        return text.replace('/', '\n').getBytes(UTF_8);
    }
}
