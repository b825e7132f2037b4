package battleship.io.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.error.UserException;
import battleship.program.language.LanguageTable;
import battleship.suite.problem.Packages;
import battleship.suite.testcase.TestSuite;
import battleship.support.Tree;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class YamlTest {
    static Stream<Arguments> tooLarge() {
        return Stream.of(
                row("brackets", "a: " + "[".repeat(3000) + "]".repeat(3000), "100 levels deep"),
                row("dashes", "- ".repeat(3000) + "a", "100 levels deep"),
                row("a chain of aliases", aliases(3000, "[*a%d]"), "100 levels deep"),
                row("an alias in its own anchor", "a: &a [*a]", "100 levels deep"),
                row("aliases that multiply", aliases(30, "[*a%1$d, *a%1$d]"), "aliases written out"),
                row("aliases of a long text", "a: &a " + "x".repeat(1 << 20) + "\nb: [*a, *a, *a]", "3 MiB"),
                row("many values", "a: [" + "1,".repeat(100_000) + "]", "100,000 values"),
                row("a long line", "a: " + "x".repeat(4 << 20), "limit of 3 MiB"));
    }

    @ParameterizedTest
    @MethodSource("tooLarge")
    void whatIsTooLargeIsRefusedByEachReader(String yaml, String cause, @TempDir Path root) {
        Tree tree = new Tree(root).with("problem.yaml", yaml).withEmpty("data/secret/1.in");

        assertThatThrownBy(() -> new Packages(TestSuite.at(root), null, warning -> {}))
                .isInstanceOf(UserException.class)
                .hasMessageContainingAll("problem.yaml: ", cause);
        assertThatThrownBy(() -> LanguageTable.of(tree.path("problem.yaml"), false))
                .isInstanceOf(UserException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aStreamMayBeLongerThanAnyOfItsValues() {
        String value = "x".repeat(1 << 20);

        assertThat(new YamlEvents(new StringReader(("- " + value + "\n").repeat(9))))
                .toIterable()
                .hasSize(15);
        assertThatThrownBy(() -> new YamlEvents(new StringReader(value.repeat(9))).forEachRemaining(event -> {}))
                .hasMessage("has a value that is past the limit of 8 MiB");
    }

    private static Arguments row(String name, String yaml, String cause) {
        return Arguments.of(Named.of(name, yaml), cause);
    }

    private static String aliases(int count, String value) {
        return IntStream.range(0, count)
                .mapToObj(i -> "a%1$d: &a%1$d ".formatted(i + 1) + value.formatted(i))
                .collect(Collectors.joining("\n", "a0: &a0 x\n", ""));
    }
}
