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
                .startsWith("wording The answers are in Catalan; the tests ask for English");
        assertThat(findings("three"))
                .map(text -> text.split(" ", -1)[1])
                .containsExactly("column-10-too-far", "hit-cell-erased", "header-one-space");
        assertThat(findings("far"))
                .singleElement()
                .asString()
                .contains(
                        "too large a distance",
                        "always when the nearest ship is 4 or more away",
                        "none of them in that situation");
        assertThat(findings("debug"))
                .satisfiesExactly(
                        logic -> assertThat(logic).startsWith("logic hit-cell-erased"),
                        wording -> assertThat(wording)
                                .endsWith("Extra text such as `ship 0 at a3` is printed at the start (140 times)."));
        assertThat(findings("empty"))
                .anyMatch(text -> text.contains("draws water where there is a ship"))
                .anyMatch(text -> text.contains("`a<TAB>..........` should be `a ..........`"));
        assertThat(findings("crash"))
                .singleElement()
                .asString()
                .contains("crash", "SIGABRT", "no answer can be read", "cut off after move 55, `e5`, and not");
        assertThat(findings("right")).isEmpty();
        assertThat(each("game_passed"))
                .containsEntry("catalan", "14")
                .containsEntry("empty", "0")
                .containsEntry("right", "14");
        assertThat(each("mistake")).containsEntry("three", "column-10-too-far").containsEntry("far", "");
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
                        wording -> assertThat(wording)
                                .startsWith("wording no-full-stops The full stop is missing after every answer"));
        assertThat(findings("greeter"))
                .satisfiesExactly(
                        stops -> assertThat(stops).contains("full stop"),
                        prompt -> assertThat(prompt).contains("`Cell to hit: ` is printed before each answer"),
                        greeting -> assertThat(greeting)
                                .contains("`Sink the entire fleet!` is printed at the start (3 times)"));
        assertThat(findings("exit"))
                .singleElement()
                .asString()
                .startsWith("crash In 3 cases every answer was right, and then the program ended with exit code 3.");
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
                .contains("every answer was right", "`EOFError` in ann.py, line 4", "after the input had ended");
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
        assertThat(findings("unended")).first().asString().contains("every answer was right");
        assertThat(findings("wide")).last().asString().contains("UTF-16");
        assertThat(findings("denies")).first().asString().contains("`No hit`", "cannot be read");
        assertThat(findings("silent")).last().asString().contains("prints no text");
        assertThat(grade.err()).doesNotContain("could not be diagnosed");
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
