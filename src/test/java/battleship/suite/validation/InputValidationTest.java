package battleship.suite.validation;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.suite.testcase.TestSuite;
import battleship.support.RandomCases;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputValidationTest {

    private static final String SOLO = "A1 h/B1 h/C1 h/D1 h/E1 h/";
    private static final String SINKING = "A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2/";
    private static final String EIGHT_SHIPS = "b2 5 h d1 4 v j4 4 h a9 3 v d4 3 h f10 3 v f3 2 v f6 2 h/";

    @TempDir
    Path folder;

    /** Each remark is its line and V for a violation or O for an open one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        SOLO SINKING                                       | ''
        SOLO A1/SINKING                                    | 7O
        SOLO SINKING J1/J2                                 | 7O
        SOLO SINKING junk/more junk                        | 7O
        SOLO A1/A2                                         | 7V 7O
        SOLO K1/J11/SINKING                                | 6V 7V
        A7 h/B1 h/B2 v/D1 h/E1 h/SINKING                   | 1V 3V
        A1 h/B1 sideways/C1 h                              | 2V
        EIGHT j1 2 h/j9 2 h/a1/a2                          | ''
        EIGHT j1 2 h/j9 2 h/a1/k1/a1/a1                    | 5V 6V 7V
        EIGHT i2 2 h/j10 2 h                               | 2V 3V
        EIGHT j1 2 h/h3 3 h                                | 3V 3V
        5/2/place 1 9 0 0 H/place 1 1 -1 0 H               | ''
        5/1/place 1 1 0 0 H/place 1 1 0 1 H                | 4V
        5/2/place 1 1 0 0 H                                | 3V
        5/2/attack 1 0 0/place 2 0 0 0 H                   | 3O 4O
        5/5/place 2 2 0 0 H/attack 1 0 0/attack 1 0 0/attack 1 5 0/place 2 2 0 0 V | 5O 6O 7O
        5/5/place 2 1 0 0 H/attack 1 1 1/place 2 1 1 1 H/attack 1 0 0 attack 1 1 1 | 5O
        5/3/place 2 1 0 0 H/attack 1 0 0/attack 1 1 1      | 5O
        """)
    void reportsEveryViolationAndOpenSituationWithItsLine(String input, String problems) throws IOException {
        String text = input.replace("SOLO ", SOLO).replace("SINKING", SINKING).replace("EIGHT ", EIGHT_SHIPS);

        assertThat(validate(text.replace('/', '\n')).stream()
                        .map(InputValidationTest::brief)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(problems);
    }

    @Test
    void theHundredAndFirstShotIsAViolation() throws IOException {
        assertThat(validate((SOLO + "J1/".repeat(83) + SINKING).replace('/', '\n')))
                .isEmpty();
        assertThat(validate((SOLO + "J1/".repeat(84) + SINKING).replace('/', '\n')))
                .extracting(InputValidationTest::brief)
                .containsExactly("90V");
    }

    @Test
    void aDamagedCaseGetsRemarksAndNoCrash() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 1500; i++) {
            StringBuilder text = new StringBuilder(RandomCases.any(random));
            text.setCharAt(random.nextInt(Math.min(80, text.length())), "019- \nakH".charAt(random.nextInt(9)));
            text.setLength(random.nextBoolean() ? text.length() : random.nextInt(text.length()));

            assertThat(validate(text.toString()))
                    .allMatch(problem -> problem.message().line() > 0);
        }
    }

    private List<InputValidation.Problem> validate(String text) throws IOException {
        return InputValidation.of(
                        TestSuite.at(new Tree(folder).with("a.in", text).path("a.in"))
                                .cases()
                                .get(0),
                        game -> {})
                .problems();
    }

    private static String brief(InputValidation.Problem problem) {
        boolean open = problem.level() == InputValidation.Level.WARNING
                && problem.message().message().contains("open");
        return problem.message().line() + (open ? "O" : problem.level().name().substring(0, 1));
    }
}
