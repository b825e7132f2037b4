package battleship.suite.validation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.engine.runtime.Engine;
import battleship.io.console.Console;
import battleship.suite.testcase.TestSuite;
import battleship.support.TestFolder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuiteValidatorTest {
    @Test
    void namesViolationsAndWhatASuiteLetsThrough(@TempDir Path root) throws IOException {
        new TestFolder(root)
                .with("a.in", "3;1;place 1 1 0 0 H")
                .with("b.in", "3;2;attack 1 0 0")
                .with("c.in", "3;1;attack 1 0 0");
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        try (Engine engine = new Engine(2)) {
            assertThat(new SuiteValidator(new Console(out, out, false, false)).run(List.of(TestSuite.at(root)), engine))
                    .isEqualTo(InputValidation.Level.VIOLATION);
        }

        assertThat(out.toString(UTF_8))
                .contains(
                        "b.in:3: the input ends after 1 command",
                        "c.in:3: warning: open",
                        "- declares a win when one ship sinks")
                .endsWith("2 of 3 cases valid, 1 warning\n");
    }
}
