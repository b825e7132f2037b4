package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What programs with several faults at once are told. */
class FindingsTest extends InProcess {
    @BeforeEach
    void needsACompiler() {
        needs("gcc");
    }

    @Test
    void sonarProgramsAreToldEachOfTheirFaults() throws Exception {
        battleship("generate", "--seed", "1", "--format", "sonar", "--count", "14", "--out", "t");
        program("catalan", "sonar", "CATALAN");
        program("three", "sonar", "ONE_SPACE", "TEN_TOO_FAR", "ERASES");
        program("far", "sonar", "FAR_SHOTS");
        program("debug", "sonar", "DEBUG_LINES", "ERASES");
        program("empty", "sonar", "TABS", "EMPTY_BOARD");
        program("crash", "sonar", "CRASH_ON_E5");
        program("right", "sonar");

        Finished grade = grade("--submissions", "class");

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
        assertThat(each("game_passed"))
                .containsEntry("catalan", "14")
                .containsEntry("empty", "0")
                .containsEntry("right", "14");
        assertThat(each("mistake")).containsEntry("three", "hit-cell-erased").containsEntry("far", "");
        assertThat(grade.out())
                .containsPattern("catalan +1/14 +7.1% +WA +14\n")
                .contains("Failing students with no finding: 0", "Every outcome is right in 14 of 14 cases.")
                .contains("001-every-cell.in: the drawing", "a3 is on the ship a3 3 v", "a  .  . [#]");
    }

    @Test
    void soloProgramsAreToldOnlyWhatTheRuleMinds() throws Exception {
        battleship("generate", "--seed", "1", "--format", "solo", "--count", "3", "--out", "t");
        program("course", "solo", "AFTER_PROMPT \" \"", "STOP \"\"", "ALWAYS_SINKS 1");
        program(
                "greeter",
                "solo",
                "GREETING \"Sink the entire fleet!\\n\"",
                "SHOT_PROMPT \"Cell to hit: \"",
                "STOP \"\"");
        program("prompts", "solo", "AFTER_PROMPT \" \"");
        program("exit", "solo", "EXIT_CODE 3");

        grade("--submissions", "class", "--compare", "kattis");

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
        assertThat(each("game_passed")).isEqualTo(Map.of("course", "0", "greeter", "3", "prompts", "3", "exit", "3"));
        assertThat(json("r.json").get("results"))
                .filteredOn(result -> result.get("submission").asText().equals("greeter"))
                .noneMatch(result -> result.has("explanation"));

        grade("--submissions", "class", "--compare", "lines");

        assertThat(findings("course")).anyMatch(text -> text.startsWith("wording prompts-without-line-end"));
        assertThat(findings("prompts")).last().asString().contains("Kattis", "3 failed cases", "`--compare kattis`");

        grade("--submissions", "class", "--compare", "game");

        assertThat(each("worst")).isEqualTo(Map.of("course", "WA", "greeter", "AC", "prompts", "AC", "exit", "RE"));
        assertThat(findings("course")).hasSize(1);
    }

    @Test
    void aSoloProgramThatKattisAcceptsPassesWithoutExpectedFilesAndAHunt() throws Exception {
        tree.with("t/1.in", Files.readString(PROJECT.resolve("inputs/solo/shortest-game.in")));
        program("prompts", "solo", "AFTER_PROMPT \" \"");

        assertThat(grade("--program", "class/prompts.c").code()).isZero();
        assertThat(battleship("hunt", "--format", "solo", "--program", "class/prompts.c", "--budget", "0.2s")
                        .code())
                .isZero();
    }

    @Test
    void askingForInputAfterTheEndIsToldAsSuch() throws Exception {
        needs("python3");
        tree.with("t/1.in", ONE_MISS)
                .with("class/ann.py", "import sys\nsys.stdin.read()\nprint('Miss')\ninput('Press Enter')\n");

        grade("--submissions", "class");

        assertThat(findings("ann").get(0))
                .contains("every answer is right", "`EOFError` in ann.py, line 4", "after the input had ended");
    }

    @Test
    void anyLanguageIsAcceptedOnlyIfAskedFor() throws Exception {
        battleship("generate", "--seed", "1", "--format", "sonar", "--count", "1", "--out", "t");
        program("catalan", "sonar", "CATALAN");

        assertThat(grade("--program", "class/catalan.c").code()).isEqualTo(1);
        assertThat(grade("--program", "class/catalan.c", "--language", "any").code())
                .isZero();
    }

    @Test
    void aHuntLooksPastWordingAndReportsBoth() throws Exception {
        program("far", "sonar", "ONE_SPACE", "FAR_SHOTS");

        Finished hunt = battleship("hunt", "--format", "sonar", "--program", "class/far.c", "--out", "found");

        assertThat(hunt.out()).contains("to 11", "too large a distance", "` 12345678910`");
    }

    @Test
    void timeOutsOnOurOwnCasesDoNotDropADiagnosis() throws Exception {
        battleship("generate", "--seed", "1", "--format", "sonar", "--count", "1", "--out", "t");
        program("slow", "sonar", "TEN_TOO_FAR", "HANGS_FAR_FROM_A1");

        grade("--submissions", "class", "--time-limit", "0.2s", "--feedback", "p");

        assertThat(findings("slow")).singleElement().asString().startsWith("logic column-10-too-far");
        assertThat(tree.read("p/slow.html")).contains("reads column 10 one cell too far right");
    }

    @Test
    void byOutcomesAKeyMayHaveItsOwnWordingAndADisputedOneStillDecides() throws Exception {
        tree.with("t/1.in", ONE_MISS)
                .with("t/1.out", "miss!\n")
                .with("t/2.in", ONE_MISS)
                .with("t/2.out", "Hit\n");
        student("ann", "echo 'Your shot: MISS'");
        student("bob", "echo hit.");
        student("cy", "echo Hit Miss");

        grade("--compare", "game");
        assertThat(verdicts()).containsEntry("referee", "AC WA");

        grade("--submissions", "class", "--compare", "game");
        assertThat(verdicts()).isEqualTo(Map.of("ann", "AC WA", "bob", "WA AC", "cy", "WA WA"));
        assertThat(findings("ann")).isEmpty();
    }

    @Test
    void oddOutputsAndLogsGetATrueSentenceAndKeepTheirVerdict() throws Exception {
        tree.with("t/1.in", "3 2 attack 1 0 0 attack 1 0 1");
        student("dots", "yes 1.5 | head -n 9000 | tr -d '\\n' >&2; exit 1");
        student("unended", "printf 'Welcome\\nMiss Miss '; exit 1");
        student("wide", "printf 'M\\0i\\0s\\0s\\0'");
        student("denies", "echo No hit; echo No hit");
        student("silent", "");

        Finished grade = grade("--submissions", "class");

        assertThat(each("worst")).containsEntry("dots", "RE");
        assertThat(findings("unended")).first().asString().contains("every answer is right");
        assertThat(findings("wide")).last().asString().contains("`M<U+0000>i<U+0000>");
        assertThat(findings("denies")).first().asString().contains("`No hit` where `Miss` is due");
        assertThat(findings("silent")).last().asString().contains("prints nothing");
        assertThat(grade.err()).doesNotContain("could not be diagnosed");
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

        Finished grade = grade("--submissions", "class");

        assertThat(findings("bits"))
                .last()
                .asString()
                .startsWith("logic Line 5 of bits.cc reads outside a vector (index 9).");
        assertThat(findings("cells"))
                .last()
                .asString()
                .startsWith("logic Line 4 of cells.c reads or writes outside an array (index 9).");
        assertThat(each("worst")).containsEntry("bits", "WA").containsEntry("lost", "CE");
        assertThat(grade.out()).contains("it has no function named main");
    }

    @Test
    void extraRunsThatReachALimitSoonUseUpTheBudget() throws Exception {
        tree.with("t/1.in", ONE_MISS);
        student("floods", "read size; [ $size = 3 ] && read count && [ $count = 1 ] && echo Hit && exit; yes Hit");

        Finished grade = grade("--submissions", "class", "--cache", "cache", "--jobs", "1", "--output-limit", "1MiB");

        assertThat(findings("floods")).singleElement().asString().startsWith("logic");
        assertThat(grade.err()).containsPattern("and made [3-6]\\.");
    }

    @Test
    void aSecondScannerIsNamedAsTheLikelyCause() throws Exception {
        battleship("generate", "--seed", "1", "--format", "solo", "--count", "1", "--out", "t");
        tree.with(
                "class/Game.java",
                "public class Game { public static void main(String[] a) { while (true) new java.util.Scanner(System.in).nextLine(); } }");

        grade("--submissions", "class");

        assertThat(findings("Game"))
                .singleElement()
                .asString()
                .contains("NoSuchElementException", "A second `Scanner`");
    }

    @Test
    void byOutcomesAnOutputInAnotherOrderGetsItsFirstDifference() throws Exception {
        tree.with("t/exercise.yaml", "based_on: sonar\nsize: 5\nfleet: [2]").with("t/1.in", "a1 2 h\n\na1\n");
        student("late", "printf 'a1 touched!\\n  12345\\na XX...\\nb .....\\nc .....\\nd .....\\ne .....\\n'");

        grade("--submissions", "class", "--compare", "game");

        assertThat(findings("late")).singleElement().asString().contains("line 1 of the output has `a1 touched!`");
    }

    @Test
    void aFindingHasItsFirstWitnessInTheJson() throws Exception {
        tree.with("t/1.in", "3 2 attack 1 0 0 attack 1 0 1");
        student("ann", "echo Miss; echo Hit");

        grade("--submissions", "class");

        assertThat(json("r.json").at("/summary/submissions/0/findings/0/witness"))
                .hasToString(
                        "{\"case\":\"1\",\"move\":\"attack 1 0 1\",\"output_line\":2,\"printed\":\"Hit\",\"expected\":\"Miss\"}");
    }

    @Test
    void theCommandOnAPageRepeatsTheFailureOfTheProgramThatWasGraded() throws Exception {
        String twoMisses = "3 2 attack 1 0 0 attack 1 0 1";
        tree.with("t/1.in", ONE_MISS).with("t/2.in", twoMisses).with("t/3.in", twoMisses + " ");
        tree.with("class/ann/one/game.sh", RIGHT).with("class/ann/two/game.sh", RIGHT + "echo Miss\n");

        grade("--submissions", "class", "--feedback", "p");

        assertThat(tree.read("p/ann.html")).contains("--program ./ --entry two/game.sh");
        String folder = tree.path("class/ann").toString();
        assertThat(battleship("grade", "t/1.in", "--program", folder).code()).isZero();
        assertThat(battleship("grade", "t/1.in", "--program", folder, "--entry", "two/game.sh")
                        .out())
                .contains("1 wrong");
    }

    @Test
    void theCommandOnAPageTellsTwoMainsOfOneFileApart() throws Exception {
        String main = "class %s { public static void main(String[] a) { System.out.print(\"%s\"); } }\n";
        String twoMisses = "3 2 attack 1 0 0 attack 1 0 1";
        tree.with("t/1.in", ONE_MISS).with("t/2.in", twoMisses).with("t/3.in", twoMisses + " ");
        tree.with("class/Game.java", main.formatted("Game", "Miss\\n") + main.formatted("Other", "Miss\\nMiss\\n"));

        grade("--submissions", "class", "--feedback", "p");

        String label = "Game.java (main 2 of 2)";
        assertThat(tree.read("p/Game.html")).contains(label);
        String file = tree.path("class/Game.java").toString();
        assertThat(battleship("grade", "t/1.in", "--program", file, "--entry", label)
                        .out())
                .contains("1 wrong");
    }

    private void program(String name, String format, String... faults) throws IOException {
        String defines =
                Stream.of(faults).map(fault -> "#define " + fault + "\n").collect(Collectors.joining());
        tree.with(
                "class/" + name + ".c",
                defines + Files.readString(PROJECT.resolve("src/test/resources/students/" + format + ".c")));
    }

    /** Each as its kind, its code if it has one, and its text. */
    private List<String> findings(String student) throws IOException {
        List<String> findings = new ArrayList<>();
        for (JsonNode submission : json("r.json").at("/summary/submissions")) {
            if (submission.get("name").asText().equals(student)) {
                submission
                        .get("findings")
                        .forEach(one -> findings.add(one.get("kind").asText() + " "
                                + (one.has("code") ? one.get("code").asText() + " " : "")
                                + one.get("text").asText()));
            }
        }
        return findings;
    }
}
