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

/** How findings reach the screen, the reports and a hunt. */
class FindingsTest extends InProcess {
    @BeforeEach
    void needsACompiler() {
        needs("gcc");
    }

    @Test
    void theScreenAndTheReportSayWhoseGamesAreRightAndShowAWrongDrawing() throws Exception {
        battleship("generate", "--seed", "1", "--format", "sonar", "--count", "2", "--out", "t");
        program("catalan", "sonar", "CATALAN");
        program("empty", "sonar", "EMPTY_BOARD");

        Finished grade = grade("--submissions", "class", "--verbose");

        assertThat(each("game_passed")).isEqualTo(Map.of("catalan", "2", "empty", "0"));
        assertThat(grade.out())
                .containsPattern("catalan +1/2 +50.0% +WA +2\n")
                .doesNotContain("with no finding")
                .contains("Every outcome is right in 2 of 2 cases.")
                .contains("001-every-cell.in: the drawing", "a3 is on the ship a3 3 v", "a  .  . [#]");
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
    void aSoloProgramThatKattisAcceptsPassesWithoutExpectedFilesAndAHunt() throws Exception {
        tree.with("t/1.in", Files.readString(PROJECT.resolve("inputs/solo/shortest-game.in")));
        program("prompts", "solo", "AFTER_PROMPT \" \"");

        assertThat(grade("--program", "class/prompts.c").code()).isZero();
        assertThat(battleship("hunt", "--format", "solo", "--program", "class/prompts.c", "--budget", "0.2s")
                        .code())
                .isZero();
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
    void extraRunsThatReachALimitSoonUseUpTheBudget() throws Exception {
        tree.with("t/1.in", ONE_MISS);
        student("floods", "read size; [ $size = 3 ] && read count && [ $count = 1 ] && echo Hit && exit; yes Hit");

        Finished grade = grade("--submissions", "class", "--cache", "cache", "--jobs", "1", "--output-limit", "1MiB");

        assertThat(findings("floods")).singleElement().asString().startsWith("logic");
        assertThat(grade.err()).containsPattern("and made [3-6]\\.");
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
