package battleship.suite.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.game.exercise.ComparingRule;
import battleship.io.error.UserException;
import battleship.suite.checker.Checker;
import battleship.support.TestFolder;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackagesTest {
    private TestFolder tests;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tests = new TestFolder(root);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            problem.yaml | type: multi-pass | problem.yaml:1: type: 'multi-pass' is not supported
            problem.yaml | type: interactive | problem.yaml:1: type: an interactive problem needs a validator of its own
            problem.yaml | type: [pass-fail, multi-pass] | 'multi-pass' is not supported
            problem.yaml | validation: custom | asks for an output validator
            problem.yaml | validator_flags: case_sensitiv | 'case_sensitiv' is no argument
            problem.yaml | validator_flag: case_sensitive | there is no field 'validator_flag'
            problem.yaml | name: x;source: a: b;validator_flags: x | problem.yaml:2: is not valid YAML
            problem.yaml | limits: {time_limit: soon} | expected a number of seconds
            problem.yaml | languages: [cpp] | allowing only some is not supported
            data/testdata.yaml | grading: custom | grading: 'custom' is not supported
            data/testdata.yaml | accept_score: 5 | this needs 'type: scoring'
            data/secret/1.yaml | args: [-x] | arguments for the submission
            data/secret/handler.yml | handler: graphic | 'graphic' is not supported
            data/secret/handler.yml | source_modifier: no_main | 'no_main' is not supported
            """)
    void whatCannotBeObeyedIsRefusedUnlessARuleIsGiven(String name, String yaml, String cause) throws Exception {
        tests.with("problem.yaml", "name: x").with(name, yaml).withKattisCase("secret/1", "a", "a");

        assertThatThrownBy(() -> tests.settings(""))
                .isInstanceOf(UserException.class)
                .hasMessageContainingAll(cause, "--compare RULE");

        tests.comparedBy(Checker.of(ComparingRule.KATTIS));
        assertThat(tests.settings("").points()).isEmpty();
        assertThat(tests.verdictsOfAnEcho("")).isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1.in  | problem.yml | type: interactive | problem.yml: for its settings to count, name it problem.yaml
            1.in  | testdata.yaml.txt | accept_score: 3 | name it testdata.yaml
            1.in  | Problem.yaml | type: interactive | name it problem.yaml
            1.inp | handler.yaml | checker: loosy | name it handler.yml
            1.inp | handler.yml | time_constant: [5] | give --time-limit
            1.inp | handler.yml | pylibs: [json, no_such_library] | 'no_such_library', so install it
            """)
    void whatWouldChangeAVerdictUnreadIsRefused(String input, String name, String yaml, String cause) {
        tests.with(name, yaml).with(input, "a").with("1.out", "a");

        assertRefused("", cause);
    }

    @Test
    void aHandlerAboveItsCasesIsRefused() {
        tests.with("t/handler.yml", "checker: loosy")
                .with("t/tests/1.ops", "--maxtime=5")
                .withJutgeCase("t/tests/1", "a", "a");

        assertRefused("t", "t/handler.yml: it counts only for the cases beside it");
    }

    @Test
    void aGroupFileAboveTheNamedFolderAndOutsideAKattisLayoutIsRefused() {
        tests.with("t/testdata.yaml", "output_validator_flags: float_tolerance 0.1")
                .with("t/small/1.in", "1.01")
                .with("t/small/1.ans", "1");

        assertRefused("t/small", "t/testdata.yaml: it lies above what you named");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "data/secret/a", "data/secret/a/1.in"})
    void groupFilesCountWithoutAProblemFile(String named) throws Exception {
        tests.with("data/testdata.yaml", "output_validator_flags: float_tolerance 0.1")
                .withKattisCase("secret/a/1", "1.01", "1");

        assertThat(tests.origins(named)).contains("compare: kattis float_tolerance 0.1 (data/testdata.yaml:1)");
        assertThat(tests.verdictsOfAnEcho(named)).isEqualTo("AC");
    }

    private void assertRefused(String named, String cause) {
        assertThatThrownBy(() -> tests.settings(named))
                .isInstanceOf(UserException.class)
                .hasMessageContaining(cause);
    }
}
