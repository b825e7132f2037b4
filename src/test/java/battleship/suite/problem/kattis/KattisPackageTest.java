package battleship.suite.problem.kattis;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.suite.checker.Checker;
import battleship.suite.checker.ValidatorArguments;
import battleship.suite.problem.model.Limit;
import battleship.support.TestFolder;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KattisPackageTest {
    private TestFolder tests;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tests = new TestFolder(root);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            validator_flags: case_sensitive                           | WA
            "validator_flags": 'float_tolerance 1e-6 case_sensitive'  | WA
            validator_flags:;  - case_sensitive                       | WA
            {name: x, validator_flags: [case_sensitive]}              | WA
            validator_flags: >;  case_sensitive;name: x               | WA
            name: x;---;validator_flags: case_sensitive;---           | WA
            name: Bob\u0092s;validator_flags: case_sensitive          | WA
            name: x # validator_flags: case_sensitive                 | AC
            name: >;  validator_flags: case_sensitive                 | AC
            validator_flags:                                          | AC
            ``                                                        | AC
            """)
    void flagsAreReadHoweverYamlWritesThem(String yaml, String verdict) throws Exception {
        tests.withKattisCase("secret/1", "hello", "Hello")
                .tree()
                .with("problem.yaml", yaml.replace(";", "\r\n").getBytes(UTF_16));

        assertThat(tests.verdictsOfAnEcho("")).isEqualTo(verdict);
    }

    @Test
    void theNearestArgumentsComeAfterThoseOfTheProblem() throws Exception {
        tests.with("problem.yaml", "validator_flags: float_tolerance 0.1")
                .with("data/secret/testdata.yaml", "output_validator_flags: case_sensitive")
                .with("data/secret/b/2.yaml", "output_validator_args: [float_tolerance, 0.001]")
                .withKattisCase("sample/1", "x 1.05", "X 1")
                .withKattisCase("secret/a/1", "x 1.05", "X 1")
                .withKattisCase("secret/a/2", "X 1.05", "X 1")
                .withKattisCase("secret/b/2", "X 1.05", "X 1");

        assertThat(tests.verdictsOfAnEcho("")).isEqualTo("AC WA AC WA");

        tests.comparedBy(Checker.kattis(ValidatorArguments.parse("float_tolerance 1", "")));
        assertThat(tests.verdictsOfAnEcho("")).isEqualTo("AC AC AC AC");
    }

    @Test
    void ofTwoValuesTheLaterCountsAndAnEmptyOneHidesNone() throws Exception {
        tests.with("problem.yaml", "limits: {memory: 100, memory: 200}")
                .with("data/testdata.yaml", "output_validator_flags: case_sensitive")
                .with("data/secret/testdata.yaml", "output_validator_flags:")
                .withKattisCase("secret/1", "a", "A");

        assertThat(tests.settings("").valueOf(Limit.MEMORY)).isEqualTo(200 << 20);
        assertThat(tests.verdictsOfAnEcho("")).isEqualTo("WA");
    }

    @Test
    void constantsAreRefusedOnlyWhereAJudgeWouldFillThemIn() throws Exception {
        tests.with("problem.yaml", "constants: {most: 5}").withKattisCase("secret/1", "{{most}}", "a");
        assertThat(tests.settings("").points()).isEmpty();

        tests.with("submissions/accepted/a.py", "print({{most}})");
        assertThatThrownBy(() -> tests.settings("")).hasMessageContainingAll("constants: using them in", "a.py");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            colour: red | problem.yaml:1: warning: passed over 'colour'
            name: "abc\\U99999999" | problem.yaml: warning: cannot be understood
            name: a: b | problem.yaml:1: warning: is not valid YAML
            """)
    void whatIsPassedOverIsWarnedOfOnce(String yaml, String warning) throws Exception {
        tests.with("problem.yaml", yaml).withKattisCase("sample/1", "a", "a").withKattisCase("secret/1", "a", "a");

        assertThat(tests.verdictsOfAnEcho("")).isEqualTo("AC AC");
        assertThat(tests.warnings()).singleElement().asString().contains(warning);
    }
}
