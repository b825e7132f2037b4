package battleship.cli;

import static battleship.support.Tools.needs;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The program is {@code cat}, so a case's input is its output. In the tables a semicolon is a line end. */
class PackageTest extends InProcess {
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
        tree.with("t/problem.yaml", yaml.replace(";", "\r\n").getBytes(UTF_16));
        kattisCase("secret/1", "hello", "Hello");

        assertThat(verdictsOfCat()).isEqualTo(verdict);
    }

    @Test
    void theNearestArgumentsComeAfterThoseOfTheProblem() throws Exception {
        file("problem.yaml", "validator_flags: float_tolerance 0.1");
        file("data/secret/testdata.yaml", "output_validator_flags: case_sensitive");
        file("data/secret/b/2.yaml", "output_validator_args: [float_tolerance, 0.001]");
        kattisCase("sample/1", "x 1.05", "X 1");
        kattisCase("secret/a/1", "x 1.05", "X 1");
        kattisCase("secret/a/2", "X 1.05", "X 1");
        kattisCase("secret/b/2", "X 1.05", "X 1");

        assertThat(verdictsOfCat()).isEqualTo("AC WA AC WA");
        assertThat(verdictsOfCat("--compare", "kattis", "--compare-args", "float_tolerance 1"))
                .isEqualTo("AC AC AC AC");
    }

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
    void aStatedLimitDecidesTheVerdict() throws Exception {
        file("problem.yaml", "limits: {output: 1}");
        kattisCase("secret/1", "a", "a");

        grade("--program", "head -c 2000000 /dev/zero");

        assertThat(verdicts().values()).containsExactly("OLE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            problem.yaml | type: interactive | problem.yaml:1: type: 'interactive' is not supported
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
        file("problem.yaml", "name: x");
        file(name, yaml);
        kattisCase("secret/1", "a", "a");

        Finished refused = grade("--program", "cat");
        Finished plain = grade("--program", "cat", "--compare", "kattis");

        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).contains(cause, "--compare RULE");
        assertThat(plain.code()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1.in  | problem.yaml | colour: red | problem.yaml:1: warning: passed over 'colour'
            1.in  | problem.yaml | name: "abc\\U99999999" | problem.yaml: warning: cannot be understood
            """)
    void whatIsPassedOverIsWarnedOf(String input, String name, String yaml, String warning) throws Exception {
        file(name, yaml);
        file(input, "a");
        file("1.out", "a");

        Finished graded = grade("--program", "cat");

        assertThat(graded.code()).isZero();
        assertThat(graded.err()).contains(warning);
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
    void whatWouldChangeAVerdictUnreadIsRefused(String input, String name, String yaml, String cause) throws Exception {
        file(name, yaml);
        file(input, "a");
        file("1.out", "a");

        Finished graded = grade("--program", "cat");

        assertThat(graded.code()).isEqualTo(2);
        assertThat(graded.err()).contains(cause);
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

    @Test
    void aHandlerAboveItsCasesIsRefused() throws Exception {
        file("handler.yml", "checker: loosy");
        file("tests/1.ops", "--maxtime=5");
        file("tests/1.inp", "a");
        file("tests/1.cor", "a");

        assertThat(grade("--program", "cat").err()).contains("t/handler.yml: it counts only for the cases beside it");
    }

    @Test
    void aJutgeCasesLimitsCountWithoutAHandler() throws Exception {
        file("1.ops", "--maxtime=5");
        file("1.inp", "a");
        file("1.cor", "a");

        assertThat(grade("--program", "cat").out()).contains("5 s (t/1.ops:1)");

        file("testdata.yaml", "output_validator_flags: float_tolerance 0.1");
        Finished mixed = grade("--program", "cat");

        assertThat(mixed.code()).isEqualTo(2);
        assertThat(mixed.err()).contains("its .ops files cannot be read");
    }

    @Test
    void aGroupFileAboveTheNamedFolderAndOutsideAKattisLayoutIsRefused() throws Exception {
        file("testdata.yaml", "output_validator_flags: float_tolerance 0.1");
        file("small/1.in", "1.01");
        file("small/1.ans", "1");

        Finished graded = battleship("grade", "t/small", "--program", "cat");

        assertThat(graded.code()).isEqualTo(2);
        assertThat(graded.err()).contains("t/testdata.yaml: it lies above what you named");
    }

    @ParameterizedTest
    @ValueSource(strings = {"t", "t/data/secret/a", "t/data/secret/a/1.in"})
    void groupFilesCountWithoutAProblemFile(String path) throws Exception {
        file("data/testdata.yaml", "output_validator_flags: float_tolerance 0.1");
        kattisCase("secret/a/1", "1.01", "1");

        assertThat(battleship("grade", path, "--program", "cat").out())
                .contains("float_tolerance 0.1 (t/data/testdata.yaml:1)", "1 of 1 case passed");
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
    void jutgesCheckers(String handler, String answer, String output, String verdict) throws Exception {
        file("handler.yml", handler);
        file("1.inp", output);
        file("1.cor", answer);

        assertThat(verdictsOfCat()).isEqualTo(verdict);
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

    private void file(String name, String lines) {
        tree.with("t/" + name, lines.replace(';', '\n') + "\n");
    }

    private void kattisCase(String name, String input, String answer) {
        file("data/" + name + ".in", input);
        file("data/" + name + ".ans", answer);
    }

    private String verdictsOfCat(String... flags) throws Exception {
        grade(Stream.concat(Stream.of("--program", "cat"), Stream.of(flags)).toArray(String[]::new));
        return String.join(" ", verdicts().values());
    }
}
