package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two cases, and a class with each kind of slip. The marks in {@link #BY_HAND} follow from the manual alone. */
class PartialCreditTest extends InProcess {
    /** Each student's score in percent, with 70% for a case whose every outcome is right. */
    private static final Map<String, Integer> BY_HAND = Map.of(
            "right", 100,
            "capitals", 70,
            "shouts-at-the-end", 85,
            "prompts", 70,
            "exits-with-1", 70,
            "never-exits", 85,
            "wrong-once", 50,
            "wrong-and-capitals", 35,
            "stops-early", 50,
            "crashes-early", 50);

    @BeforeEach
    void makeClass() {
        tree.with("t/miss.in", ONE_MISS).with("t/win.in", "3\n2\nplace 2 1 0 0 H\nattack 1 0 0\n");
        answers("right", "echo Miss", "echo True; echo 'Player 1 wins!'");
        answers("capitals", "echo MISS", "echo true; echo 'player 1 wins'");
        answers("shouts-at-the-end", "echo Miss", "echo True; echo 'Player 1 Wins!!!'");
        answers(
                "prompts",
                "echo 'Your move:'; echo Miss",
                "echo 'Your move:'; echo True; echo 'Your move:'; echo 'Player 1 wins!'");
        answers("exits-with-1", "echo Miss; exit 1", "echo True; echo 'Player 1 wins!'; exit 1");
        answers("never-exits", "echo Miss", "echo True; echo 'Player 1 wins!'; sleep " + longTime);
        answers("wrong-once", "echo Miss", "echo True; echo 'Player 2 wins!'");
        answers("wrong-and-capitals", "echo MISS", "echo TRUE; echo MISS");
        answers("stops-early", "echo Miss", "echo True");
        answers("crashes-early", "echo Miss", "echo True; exit 1");
    }

    @Test
    void everyReportHasTheMarksThatATeacherWouldWorkOut() throws Exception {
        Finished graded = grade(
                "--submissions class --partial-credit 70% --time-limit 300ms --csv r.csv --junit r.xml --html r.html --feedback pages --gradebook up.csv --points 20"
                        .split(" ", -1));

        Map<String, String> inJson = each("score");
        assertThat(inJson).hasSameSizeAs(BY_HAND);
        for (Map.Entry<String, Integer> student : BY_HAND.entrySet()) {
            String name = student.getKey();
            int score = student.getValue();
            assertThat(Double.parseDouble(inJson.get(name))).as(name).isEqualTo(score);
            assertThat(graded.out()).containsPattern("(?m)^" + name + " +\\d/2 +\\d +" + score + "\\.0%");
            assertThat(tree.read("r.csv")).contains("\n" + name + "," + score + ".0,");
            assertThat(tree.read("up.csv")).contains("\n" + name + ",," + score / 5 + ",");
            assertThat(tree.read("r.html"))
                    .containsPattern("\"name\":\"" + name + "\"[^{]*\"score\":" + score + "[,.]");
            assertThat(tree.read("pages/" + name + ".html")).contains("(score " + score + ".0%");
        }
        assertThat(verdicts())
                .contains(entry("capitals", "WA WA"), entry("exits-with-1", "RE RE"), entry("never-exits", "AC TLE"));
        assertThat(tree.read("pages/shouts-at-the-end.html")).contains("Of 2 cases, 1 passed", "70%");
        assertThat(graded.out()).doesNotContain("for wording alone");
    }

    @ParameterizedTest
    @ValueSource(strings = {"shouts-at-the-end", "wrong-and-capitals", "crashes-early"})
    void gradescopeGetsTheSameMarkFromTheExercisesSetting(String name) throws Exception {
        tree.with("t/exercise.yaml", "version: 1\nbased_on: duel\npartial_credit: 70%\n");

        grade("--program", tree.path("class/" + name + ".sh").toString(), "--gradescope", "g.json", "--points", "20");

        JsonNode results = json("g.json");
        assertThat(results.get("score").asDouble()).isEqualTo(BY_HAND.get(name) / 5.0);
        assertThat(results.get("tests").findValues("score").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isEqualTo(BY_HAND.get(name) / 5.0);
    }

    @Test
    void withoutTheSettingTheSummaryCountsThoseWhomItWouldHelp() throws Exception {
        Finished graded = grade("--submissions", "class", "--time-limit", "300ms");

        assertThat(graded.out()).contains("6 students lose points for wording alone", "--partial-credit");
        assertThat(each("score")).contains(entry("capitals", "0"), entry("shouts-at-the-end", "50"));
    }

    @Test
    void anAllOrNothingGroupEarnsItsLowestShare() throws Exception {
        tree.with("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n")
                .with("p/data/secret/all/test_group.yaml", "max_score: 100\n")
                .with("p/data/secret/all/miss.in", ONE_MISS)
                .with("p/data/secret/all/miss.ans", MISS)
                .with("p/data/secret/all/win.in", tree.read("t/win.in"))
                .with("p/data/secret/all/win.ans", "True\nPlayer 1 wins!\n");

        battleship("grade p --submissions class --partial-credit 70% --time-limit 300ms --json r.json".split(" ", -1));

        assertThat(each("score"))
                .contains(
                        entry("right", "100"),
                        entry("shouts-at-the-end", "70"),
                        entry("exits-with-1", "70"),
                        entry("wrong-once", "0"));
    }

    @Test
    void aClosingLineInOwnWordsEarnsTheShareAndAMissingOneDoesNot() throws Exception {
        tree.with("solo/a.in", Files.readString(PROJECT.resolve("inputs/solo/shortest-game.in")))
                .with("answer", Files.readString(PROJECT.resolve("outputs/solo/shortest-game.out")));
        Map.of(
                        "own",
                        "s/^The entire.*/Game Over!/",
                        "none",
                        "/^The entire/d",
                        "noisy",
                        "s/^The entire.*/next/; s/^Hit.*/&\\nnext/")
                .forEach((name, script) -> tree.with(
                        "ends/" + name + ".sh",
                        "#!/bin/sh\nsed '" + script + "' <<END\n" + Uncheck.get(() -> tree.read("answer")) + "END\n"));

        battleship("grade solo --submissions ends --partial-credit 70% --json r.json".split(" ", -1));

        assertThat(each("score")).containsOnly(entry("own", "70"), entry("none", "0"), entry("noisy", "0"));
    }

    @Test
    void gradescopeSaysNothingAtOnceOfWhatSecretCasesEarn() throws Exception {
        tree.with("t/secret/again.in", ONE_MISS);

        grade("--program", "class/capitals.sh", "--gradescope", "g.json", "--partial-credit", "70%");

        assertThat(json("g.json").get("output").asText())
                .contains("letters differ")
                .doesNotContain("70");
    }

    private void answers(String name, String toTheMiss, String toTheWin) {
        student(name, "if grep -q place; then " + toTheWin + "; else " + toTheMiss + "; fi");
    }
}
