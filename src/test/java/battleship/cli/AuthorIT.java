package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.format.registry.Formats;
import battleship.testcase.TestSuite;
import battleship.testgen.InputValidation;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthorIT extends ProgramEndToEnd {

    @ParameterizedTest
    @CsvSource({
        "solo,plain,001-shortest-game.out",
        "sonar,jutge,001-every-cell.cor",
        "duel,kattis,data/sample/001-smallest-board.ans"
    })
    void aGeneratedSuitePassesCheckAndGrade(String format, String layout, String firstKey) throws Exception {
        assertThat(battleship("generate", "--format", format, "--layout", layout, "--out", "t")
                        .code())
                .isZero();

        assertThat(tree.files("t")).hasSize(120).contains(firstKey);
        assertThat(battleship("check", "t").out())
                .endsWith("60 of 60 cases valid\n")
                .doesNotContain("warning");
        assertThat(grade().out()).startsWith("60 of 60 cases passed");
    }

    @Test
    void generateRepeatsItselfButReplacesNoOtherFile() throws Exception {
        battleship("generate", "--format", "duel", "--out", "t");
        String last = tree.read("t/060-random.in");

        assertThat(battleship("generate", "--format", "duel", "--out", "t", "--jobs", "1")
                        .code())
                .isZero();
        Finished other = battleship("generate", "--format", "duel", "--out", "t", "--seed", "2", "--count", "70");

        assertThat(other.code()).isEqualTo(2);
        assertThat(other.err()).contains("nothing was written");
        assertThat(tree.files("t")).hasSize(120);
        assertThat(tree.read("t/060-random.in")).isEqualTo(last);
        assertThat(battleship("generate", "--format", "solo", "--out", "t", "--count", "2")
                        .err())
                .contains("60 other cases");
    }

    @Test
    void checkNamesBreachesAndWhatASuiteLetsThrough() throws Exception {
        tree.with("t/a.in", "3\n1\nplace 1 1 0 0 H\n")
                .with("t/b.in", "3\n2\nattack 1 0 0\n")
                .with("t/c.in", ONE_MISS);

        Finished check = battleship("check", "t");

        assertThat(check.code()).isEqualTo(1);
        assertThat(check.out())
                .contains(
                        "t/b.in:3: the input ends after 1 command",
                        "t/c.in:3: warning: open",
                        "- declares a win when one ship sinks")
                .endsWith("2 of 3 cases valid, 1 warning\n");
    }

    static Stream<Arguments> mistakes() {
        return Formats.ALL.stream()
                .flatMap(format -> format.mistakes().stream()
                        .map(mistake ->
                                Arguments.of(format.name(), mistake.code(), mistake.open(), mistake.diagnosis())));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("mistakes")
    void huntFindsShrinksAndNamesEachMistakeOfARealProgram(String format, String code, boolean open, String diagnosis)
            throws Exception {
        writeProgramWith(code);

        Finished hunt = shell("$B hunt --format " + format + " --program mine.py --time-limit 20s --out found"
                + (open ? " --open-cases" : ""));

        assertThat(hunt.code()).as(hunt.err()).isEqualTo(1);
        assertThat(hunt.out()).contains(diagnosis);
        List<String> lines = tree.read("found/counterexample.in")
                .lines()
                .filter(line -> !line.isEmpty())
                .toList();
        assertThat(lines)
                .hasSizeLessThanOrEqualTo(format.equals("sonar") ? 10 + 2 : format.equals("duel") ? 2 + 5 : 5 + 18);
        assertThat(InputValidation.of(TestSuite.at(tree.path("found/counterexample.in"))
                                .cases()
                                .get(0))
                        .problems())
                .allMatch(problem -> open && problem.level() == InputValidation.Level.WARNING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solo", "sonar", "duel"})
    void huntLetsACorrectProgramGo(String format) throws Exception {
        writeProgramWith("");

        Finished hunt =
                shell("$B hunt --format " + format + " --program mine.py --open-cases --budget 3s --time-limit 20s");

        assertThat(hunt.code()).isZero();
        assertThat(hunt.out()).startsWith("No failure in ");
        assertThat(tree.path("counterexample.in")).doesNotExist();
    }

    @Test
    void aCrashIsShrunkAsACrashAndThePrintedCommandRepeatsIt() throws Exception {
        tree.with("crash.sh", "grep -q attack && exit 5; echo wrong");

        tree.with("counterexample.in", "mine");

        Finished hunt = battleship("hunt", "--format", "duel", "--program", "sh crash.sh", "--compare", "exact");
        List<String> lines = hunt.out().lines().toList();
        Finished again = shell(lines.get(lines.size() - 1));

        assertThat(tree.read("counterexample.in").lines()).hasSize(2 + 2);
        assertThat(hunt.out()).contains("RE counterexample.in").doesNotContain("Likely mistake");
        assertThat(tree.read("counterexample.in.old")).isEqualTo("mine");
        assertThat(again.out()).contains("exit code 5", "(exact rule, ");
    }

    @Test
    void aProgramWithAKnownMistakeAndAnotherGetsNoDiagnosis() throws Exception {
        battleship("generate", "--format", "duel", "--out", "t", "--count", "12");
        writeProgramWith("wrong-winner");

        assertThat(grade("--program", "mine.py", "--time-limit", "20s").out()).contains("Likely mistake");
        assertThat(json("r.json").at("/summary/submissions/0/mistake").asText()).isEqualTo("wrong-winner");
        assertThat(grade("--program", "python3 mine.py | sed 7s/Hit/Miss/", "--time-limit", "20s")
                        .out())
                .contains("WA ")
                .doesNotContain("Likely mistake");
    }

    @Test
    void aFailureThatFitsAMistakeByChanceGetsNoDiagnosis() throws Exception {
        writeProgramWith("");
        tree.with("mine.py", tree.read("mine.py").replace("a > 0", "0 < a < n")).with("t/a.in", "1 1 place 1 1 0 0 H");

        assertThat(grade("--program", "mine.py", "--time-limit", "20s").out())
                .contains("WA a")
                .doesNotContain("Likely mistake");
    }

    @Test
    void theReadmeShowsARealHunt() throws Exception {
        needs("python3");
        tree.with("docs/duel.py", Files.readString(PROJECT.resolve("docs/duel.py")));

        String out = battleship("hunt", "--format", "duel", "--program", "docs/duel.py", "--time-limit", "20s")
                .out();

        assertThat(Files.readString(PROJECT.resolve("README.md"))).contains(out.substring(0, out.indexOf("Saved ")));
    }

    private void writeProgramWith(String mistake) throws Exception {
        needs("python3");
        String source = Files.readString(PROJECT.resolve("src/test/resources/students/student.py"));
        tree.with("mine.py", source.replaceFirst("(?m)^mistake = .*", "mistake = '" + mistake + "'"));
    }
}
