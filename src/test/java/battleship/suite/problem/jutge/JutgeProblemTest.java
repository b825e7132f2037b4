package battleship.suite.problem.jutge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.error.UserException;
import battleship.support.TestFolder;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JutgeProblemTest {
    private TestFolder tests;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tests = new TestFolder(root);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            checker: std | a b | a  B | PE
            presentation_error: 0 | a b | a  B | WA
            checker: loosy | a b | a  B | AC
            checker: elastic;separator: "\\n" | a;b;b | b;a;b | AC
            checker: elastic;separator: "\\n" | a;b;b | b;a;a | WA
            checker: elastic;separator: "\\n" | a;b | B;a | PE
            checker: elastic2;separator1: "\\n";separator2: ",";starting: "{";ending: "}" | {1,2};{} | {};{2,1} | AC
            checker: elastic2;separator1: "\\n";separator2: ",";starting: "{";ending: "}" | {1,2};{3} | {1};{2,3} | WA
            checker: epsilon;epsilon: 0.01 | 1 2;none | 1.001 1.999;none | AC
            checker: epsilon;epsilon: 0.01 | 1 2;none | 1 2;some | WA
            checker: epsilon;epsilon: 0.01 | 1000 | 1001 | WA
            checker: epsilon;epsilon: 0.01;relative: 1 | 1000 | 1001 | AC
            """)
    void theHandlerChoosesTheChecker(String handler, String answer, String output, String verdict) throws Exception {
        tests.with("handler.yml", handler).withJutgeCase("1", output, answer);

        assertThat(tests.verdictsOfAnEcho("")).isEqualTo(verdict);
    }

    @Test
    void aCasesLimitsCountWithoutAHandlerButNotInAKattisPackage() throws Exception {
        tests.with("1.ops", "--maxtime=5").withJutgeCase("1", "a", "a");
        assertThat(tests.origins("")).contains("time limit: 5 s (1.ops:1)");

        tests.with("testdata.yaml", "output_validator_flags: float_tolerance 0.1");
        assertThatThrownBy(() -> tests.settings(""))
                .isInstanceOf(UserException.class)
                .hasMessageContaining("its .ops files cannot be read");
    }
}
