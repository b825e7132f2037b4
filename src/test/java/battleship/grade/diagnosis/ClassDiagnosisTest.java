package battleship.grade.diagnosis;

import static battleship.support.Grading.ONE_MISS;
import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import battleship.game.mistakes.Mistake;
import battleship.grade.diagnosis.finding.Claim;
import battleship.grade.diagnosis.finding.Finding;
import battleship.support.Grading;
import battleship.support.Grading.Graded;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What real programs with several faults at once are told. */
class ClassDiagnosisTest {
    private Graded graded;
    private Tree tree;
    private Grading grading;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        grading = new Grading(tree);
        needs("gcc");
    }

    @Test
    void sonarProgramsAreToldEachOfTheirFaults() throws Exception {
        grading.onGenerated("sonar", 14);
        program("catalan", "sonar", "CATALAN");
        program("three", "sonar", "ONE_SPACE", "TEN_TOO_FAR", "ERASES");
        program("far", "sonar", "FAR_SHOTS");
        program("debug", "sonar", "DEBUG_LINES", "ERASES");
        program("empty", "sonar", "TABS", "EMPTY_BOARD");
        program("crash", "sonar", "CRASH_ON_E5");
        program("right", "sonar");

        graded = grading.run();

        assertThat(findings("catalan"))
                .singleElement()
                .asString()
                .startsWith("wording Answers are in Catalan, where the tests ask for English");
        assertThat(findings("three"))
                .map(text -> text.split(" ", -1)[1])
                .containsExactly("hit-cell-erased", "column-10-too-far", "header-one-space");
        assertThat(findings("far"))
                .singleElement()
                .asString()
                .contains("too large a distance", "always when the nearest ship is 4 or more away");
        assertThat(findings("debug"))
                .satisfiesExactly(
                        logic -> assertThat(logic).startsWith("logic hit-cell-erased"),
                        wording -> assertThat(wording)
                                .endsWith("Extra text such as `ship 0 at a3` is printed (at least 140 times)."));
        assertThat(findings("empty"))
                .anyMatch(text -> text.contains("draws water where there is a ship"))
                .anyMatch(text -> text.contains("`e<TAB>..........` for `e ..........`"));
        assertThat(findings("crash"))
                .singleElement()
                .asString()
                .contains("crash", "SIGABRT", "it crashes on the shot `e5`");
        assertThat(findings("right")).isEmpty();
        assertThat(Stream.of("catalan", "empty", "right").map(graded::gamesRight))
                .containsExactly(14L, 0L, 14L);
        assertThat(graded.submission("three").mistake().map(Mistake::code)).contains("hit-cell-erased");
        assertThat(graded.submission("far").mistake()).isEmpty();
        assertThat(claims("crash")).singleElement().isInstanceOf(Claim.Crashed.class);
        assertThat(graded.findings("crash").get(0).example().move()).isEqualTo("e5");
    }

    @Test
    void soloProgramsAreToldOnlyWhatTheRuleMinds() throws Exception {
        grading.onGenerated("solo", 3);
        program("course", "solo", "AFTER_PROMPT \" \"", "STOP \"\"", "ALWAYS_SINKS 1");
        program(
                "greeter",
                "solo",
                "GREETING \"Sink the entire fleet!\\n\"",
                "SHOT_PROMPT \"Cell to hit: \"",
                "STOP \"\"");
        program("prompts", "solo", "AFTER_PROMPT \" \"");
        program("exit", "solo", "EXIT_CODE 3");

        graded = grading.by(ComparingRule.KATTIS).run();

        assertThat(findings("course"))
                .satisfiesExactly(
                        logic -> assertThat(logic).startsWith("logic every-hit-sinks"),
                        wording -> assertThat(wording).startsWith("wording no-full-stops The full stop is missing"));
        assertThat(findings("greeter"))
                .satisfiesExactly(
                        stops -> assertThat(stops).contains("full stop"),
                        prompt -> assertThat(prompt).contains("`Cell to hit: ` is printed"),
                        greeting -> assertThat(greeting)
                                .contains("`Sink the entire fleet!` is printed (at least 3 times)"));
        assertThat(findings("exit"))
                .singleElement()
                .asString()
                .startsWith("crash In 3 cases every answer is right, and then the program ends with exit code 3.");
        assertThat(Stream.of("course", "greeter", "prompts", "exit").map(graded::gamesRight))
                .containsExactly(0L, 3L, 3L, 3L);
        assertThat(graded.resultsOf("greeter"))
                .allMatch(result -> result.judgement().explanation() == null);

        graded = grading.by(ComparingRule.LINES).run();

        assertThat(findings("course")).anyMatch(text -> text.startsWith("wording prompts-without-line-end"));
        assertThat(findings("prompts")).last().asString().contains("Kattis", "3 failed cases", "`--compare kattis`");

        graded = grading.by(ComparingRule.GAME).run();

        assertThat(graded.verdicts())
                .isEqualTo(
                        Map.of("course", "WA WA WA", "greeter", "AC AC AC", "prompts", "AC AC AC", "exit", "RE RE RE"));
        assertThat(findings("course")).hasSize(1);
    }

    @Test
    void askingForInputAfterTheEndIsToldAsSuch() throws Exception {
        needs("python3");
        tree.with("t/1.in", ONE_MISS)
                .with("class/ann.py", "import sys\nsys.stdin.read()\nprint('Miss')\ninput('Press Enter')\n");

        graded = grading.run();

        assertThat(findings("ann").get(0))
                .contains("every answer is right", "`EOFError` in ann.py, line 4", "after the input had ended");
    }

    @Test
    void oddOutputsAndLogsGetATrueSentenceAndKeepTheirVerdict() throws Exception {
        tree.with("t/1.in", "3 2 attack 1 0 0 attack 1 0 1");
        grading.withScript("dots", "yes 1.5 | head -n 9000 | tr -d '\\n' >&2; exit 1");
        grading.withScript("unended", "printf 'Welcome\\nMiss Miss '; exit 1");
        grading.withScript("wide", "printf 'M\\0i\\0s\\0s\\0'");
        grading.withScript("denies", "echo No hit; echo No hit");
        grading.withScript("silent", "");

        graded = grading.run();

        assertThat(graded.verdicts()).containsEntry("dots", "RE");
        assertThat(findings("unended")).first().asString().contains("every answer is right");
        assertThat(findings("wide")).last().asString().contains("`M<U+0000>i<U+0000>");
        assertThat(findings("denies")).first().asString().contains("`No hit` where `Miss` is due");
        assertThat(findings("silent")).last().asString().contains("prints nothing");
        assertThat(graded.notices()).doesNotContain("could not be diagnosed");
    }

    @Test
    void aMemoryFaultIsToldWithItsLineAndAMissingMainAsSuch() throws Exception {
        needs("g++");
        tree.with("t/1.in", ONE_MISS)
                .with("class/bits.cc", """
                        #include <cstdio>
                        #include <vector>
                        int main(int count, char**) {
                            std::vector<bool> ship(9);
                            if (ship[count + 8] == true) return 1;
                            puts("Hit");
                        }""")
                .with(
                        "class/cells.c",
                        "#include <stdio.h>\nint ship[9], more[9];\nint main(int count) {\nship[count + 8] = 1;\nputs(\"Hit\"); }")
                .with("class/lost.cc", "int start() { return 0; }");

        graded = grading.run();

        assertThat(findings("bits"))
                .last()
                .asString()
                .startsWith("logic Line 5 of bits.cc reads outside a vector (index 9).");
        assertThat(findings("cells"))
                .last()
                .asString()
                .startsWith("logic Line 4 of cells.c reads or writes outside an array (index 9).");
        assertThat(claims("bits")).contains(new Claim.MemoryFault("bits.cc", 5, "reads outside a vector (index 9)"));
        assertThat(graded.verdicts()).containsEntry("bits", "WA").containsEntry("lost", "CE");
        assertThat(graded.firstJudgementOf("lost").message()).contains("it has no function named main");
    }

    @Test
    void aSecondScannerIsNamedAsTheLikelyCause() throws Exception {
        grading.onGenerated("solo", 1);
        tree.with(
                "class/Game.java",
                "public class Game { public static void main(String[] a) { while (true) new java.util.Scanner(System.in).nextLine(); } }");

        graded = grading.run();

        assertThat(findings("Game"))
                .singleElement()
                .asString()
                .contains("NoSuchElementException", "A second `Scanner`");
    }

    @Test
    void byOutcomesAnOutputInAnotherOrderGetsItsFirstDifference() throws Exception {
        tree.with("t/exercise.yaml", "based_on: sonar\nsize: 5\nfleet: [2]").with("t/1.in", "a1 2 h\n\na1\n");
        grading.withScript(
                "late", "printf 'a1 touched!\\n  12345\\na XX...\\nb .....\\nc .....\\nd .....\\ne .....\\n'");

        graded = grading.by(ComparingRule.GAME).run();

        assertThat(findings("late")).singleElement().asString().contains("line 1 of the output has `a1 touched!`");
    }

    private void program(String name, String format, String... faults) throws IOException {
        String defines =
                Stream.of(faults).map(fault -> "#define " + fault + "\n").collect(Collectors.joining());
        tree.with(
                "class/" + name + ".c",
                defines + Files.readString(Path.of("src/test/resources/students/" + format + ".c")));
    }

    /** Each as its kind, its code if it has one, and its text. */
    private List<String> findings(String student) {
        return graded.findings(student).stream()
                .map(one -> one.kind().label() + " "
                        + (one.mistake() == null ? "" : one.mistake().code() + " ") + one.text())
                .toList();
    }

    private List<Claim> claims(String student) {
        return graded.findings(student).stream().map(Finding::claim).toList();
    }
}
