package battleship.testcase;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.UserException;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            validator_flags: case_sensitive                           | true
            "validator_flags": 'float_tolerance 1e-6 case_sensitive'  | true
            validator_flags:/  - case_sensitive                       | true
            {name: x, validator_flags: [case_sensitive]}              | true
            validator_flags: >/  case_sensitive/name: x               | true
            validator_flags: not_case_sensitive # case_sensitive      | false
            name: >/  validator_flags: case_sensitive                 | false
            validator_flags:                                          | false
            name: x/---/validator_flags: case_sensitive/---           | true
            name: Bob\u0092s/validator_flags: case_sensitive          | true
            ``                                                        | false
            """)
    void readsFlagsHoweverYamlWritesThem(String yaml, boolean caseSensitive) throws IOException {
        new Tree(folder).with("problem.yaml", yaml.replace("/", "\r\n").getBytes(UTF_16));

        assertThat(ProblemFile.above(folder.resolve("data/secret"), Assertions::fail)
                        .validatorFlags()
                        .contains("case_sensitive"))
                .isEqualTo(caseSensitive);
    }

    @Test
    void aFileWithFlagsThatIsNoYamlIsRefusedWithItsLine() {
        new Tree(folder).with("problem.yaml", "name: x\nsource: a: b\nvalidator_flags: x\n");

        assertThatThrownBy(() -> ProblemFile.above(folder, Assertions::fail))
                .isInstanceOf(UserException.class)
                .hasMessageContaining("problem.yaml:2: is not valid YAML");
    }

    @Test
    void aBrokenEscapeInAFileWithoutFlagsIsAWarning() throws IOException {
        new Tree(folder).with("problem.yaml", "name: \"abc\\U99999999\"\n");
        List<String> warnings = new ArrayList<>();
        assertThat(ProblemFile.above(folder, warnings::add).validatorFlags()).isEmpty();
        assertThat(warnings).singleElement().asString().contains("problem.yaml: warning: cannot be understood");
    }
}
