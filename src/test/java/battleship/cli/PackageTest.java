package battleship.cli;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** That a package's settings reach the grading. In a file's text a semicolon is a line end. */
class PackageTest extends InProcess {

    @Test
    void aFlagBeatsThePackageWhichBeatsTheDefault() throws Exception {
        file("problem.yaml", "limits:;  time_limit: 5;  memory: 300;validator_flags: case_sensitive");
        kattisCase("secret/1", "a", "a");

        assertThat(grade("--program", "cat", "--memory-limit", "200m", "--compare", "exact")
                        .out())
                .contains(
                        "compare       exact (--compare)",
                        "time limit    5 s (t/problem.yaml:2)",
                        "memory limit  200 MiB (--memory-limit)",
                        "output limit  8 MiB (default)");
    }

    @Test
    void aRefusalEndsTheGradingUnlessARuleIsGiven() throws Exception {
        file("problem.yaml", "name: a: b;validator_flags: case_sensitive");
        kattisCase("secret/1", "x 1.05", "X 1");

        Finished refused = grade("--program", "cat");

        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).startsWith("t/problem.yaml:1: is not valid YAML");
        assertThat(tree.path("r.json")).doesNotExist();

        Finished plain = grade("--program", "cat", "--compare", "kattis", "--compare-args", "float_tolerance 1");

        assertThat(plain.code()).isZero();
        assertThat(plain.err()).contains("warning: judging without this");
    }

    @Test
    void aStatedLimitDecidesTheVerdict() throws Exception {
        file("problem.yaml", "limits: {output: 1}");
        kattisCase("secret/1", "a", "a");

        grade("--program", "head -c 2000000 /dev/zero");

        assertThat(verdicts().values()).containsExactly("OLE");
    }

    @Test
    void aPackagesOwnProgramsStartWhereItsRulesSayAndSetItsTimeLimit() throws Exception {
        needs("python3");
        file("problem.yaml", "problem_format_version: 2025-09;limits: {time_resolution: 30}");
        file("submissions/submissions.yaml", "wrong_answer/named: {entrypoint: b.py}");
        file("submissions/accepted/package/__init__.py", "");
        file("submissions/accepted/package/__main__.py", "from . import word");
        file("word.py", "print('a')");
        tree.withLink("t/submissions/accepted/package/word.py", "../../../word.py");
        file("submissions/wrong_answer/named/__main__.py", "print('a')");
        file("submissions/wrong_answer/named/b.py", "print('b')");
        file("submissions/rejected/a.kt", "");
        file("submissions/stray.py", "print('a')");
        kattisCase("sample/1", "a", "a");

        assertThat(grade("--submissions", "t/submissions").out())
                .contains("30 s (2 times the slowest", "4 programs: 2 as expected, 2 not checked");
    }

    @ParameterizedTest
    @ValueSource(strings = {"checker: std", "checker: elastic;separator: x", "checker: epsilon;epsilon: 1"})
    void aCopyOfTheExpectedFilePasses(String handler) throws Exception {
        file("handler.yml", handler);
        file("1.inp", "x");
        tree.with("t/1.cor", "\u00EF\u00BB\u00BFcaf\u00E9\r".getBytes(ISO_8859_1));
        student("copy", "printf '\\357\\273\\277caf\\351\\r'");

        assertThat(grade("--program", "class/copy.sh").code()).isZero();
    }

    @Test
    void aJutgeCheckerThatNeedsTheWholeOutputJudgesPrograms() throws Exception {
        file("handler.yml", "checker: elastic;separator: \"\\n\"");
        Map.of("1", "b;a", "2", "a;a", "3", "B;a").forEach((name, output) -> {
            file(name + ".inp", output);
            file(name + ".cor", "a;b");
        });

        grade("--program", "cat");

        assertThat(verdicts().values()).containsExactly("AC WA PE");
    }

    private void file(String name, String lines) {
        tree.with("t/" + name, lines.replace(';', '\n') + "\n");
    }

    private void kattisCase(String name, String input, String answer) {
        file("data/" + name + ".in", input);
        file("data/" + name + ".ans", answer);
    }
}
