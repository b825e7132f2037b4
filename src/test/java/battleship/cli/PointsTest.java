package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every case asks for its own input back. */
class PointsTest extends InProcess {
    @BeforeEach
    void makePackage() {
        for (String name : new String[] {"sample/s", "secret/a/a1", "secret/a/a2", "secret/b/b1", "secret/b/b2"}) {
            String word = name.substring(name.lastIndexOf('/') + 1) + "\n";
            tree.with("t/data/" + name + ".in", word).with("t/data/" + name + ".ans", word);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {} | {} | {} | a2 | 2/5
            {on_reject: continue} | {} | {} | a2 | 4/5
            {grader_flags: ignore_sample} | {} | {} | s | 4/4
            {on_reject: continue} | {grader_flags: min, accept_score: 10} | {grader_flags: avg, accept_score: 30} | b1 | 26/41
            {on_reject: continue} | {grader_flags: min, accept_score: 10} | {reject_score: 0.5} | [ab]1 | 2.5/13
            """)
    void legacyGroups(String top, String a, String b, String failed, String score) throws Exception {
        tree.with("t/problem.yaml", "type: scoring\n")
                .with("t/data/testdata.yaml", top)
                .with("t/data/secret/a/testdata.yaml", a)
                .with("t/data/secret/b/testdata.yaml", b);

        assertThat(scoreFailing(failed)).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {max_score: 70} | b1 | 30/100
            {max_score: 70} | s | 100/100
            {max_score: 70, score_aggregation: sum} | b1 | 65/100
            {max_score: 70, require_pass: secret/a} | a2 | 0/100
            {max_score: 70, require_pass: sample} | s | 30/100
            """)
    void currentGroups(String b, String failed, String score) throws Exception {
        groups(b);

        assertThat(scoreFailing(failed)).isEqualTo(score);
    }

    @Test
    void aJutgePartNeedsEveryCaseWithItsPrefix() throws Exception {
        tree.with("j/scores.yml", "- {part: First, prefix: a, points: 5}\n- {part: Second, prefix: b, points: 15}\n");
        for (String name : new String[] {"a1", "b1", "b2"}) {
            tree.with("j/" + name + ".inp", name + "\n").with("j/" + name + ".cor", name + "\n");
        }

        assertThat(battleship("grade", "j", "--program", "sed s/b2/x/").out())
                .contains("Score: 5 of 20 points", "Second: 0 of 15 points");
    }

    @Test
    void everyReportFollowsThePoints() throws Exception {
        groups("{max_score: 70}");
        student("ann", "sed s/b1/x/");

        Finished graded = grade(
                ("--submissions class --csv r.csv --junit r.xml --gradescope g.json --html r.html --feedback pages"
                                + " --gradebook book.csv --points 10")
                        .split(" ", -1));

        assertThat(graded.out()).contains("30.0%", "30/100");
        assertThat(tree.read("r.csv")).contains("points,max_points", "ann,30.0,4,5,WA,AC,AC,AC,WA,AC,30,100");
        assertThat(tree.read("r.xml"))
                .contains("<property name=\"points\" value=\"30\"/>")
                .doesNotContainPattern("<testsuites[^>]*skipped");
        assertThat(tree.read("book.csv")).contains("ann,,3,");
        assertThat(tree.read("pages/ann.html")).contains("30 of 100 points", "secret/b: 0 of 70 points");
        assertThat(json("g.json").get("score").asInt()).isEqualTo(30);
        assertThat(json("g.json").findValues("max_score").stream()
                        .mapToInt(most -> most.asInt())
                        .sum())
                .isEqualTo(100);
    }

    @Test
    void aPartOfTheSecretCasesGivesNoPoints() throws Exception {
        groups("{max_score: 70}");

        Finished graded = battleship("grade", "t/data/secret/a", "--program", "cat");

        assertThat(graded.err()).contains("the points are not used");
        assertThat(graded.out()).doesNotContain("Score:").contains("2 of 2 cases passed");
    }

    @Test
    void exampleSubmissionsAreHeldToTheirFolders() throws Exception {
        groups("{max_score: 70}");
        Map.of(
                        "accepted/right", "cat",
                        "partially_accepted/half", "sed s/b1/x/",
                        "wrong_answer/wrong", "echo x",
                        "run_time_error/crash", "exit 1",
                        "ideas/draft", "cat")
                .forEach((name, script) -> tree.with("t/submissions/" + name + ".sh", "#!/bin/sh\n" + script + "\n"));

        Finished well = grade("--submissions", "t/submissions");
        tree.with("t/submissions/accepted/slip.sh", "#!/bin/sh\nsed s/a2/x/\n")
                .with("t/submissions/submissions.yaml", "partially_accepted/half.sh: {score: 70}\n");
        Finished amiss = grade("--submissions", "t/submissions");

        assertThat(well.code()).isZero();
        assertThat(well.out()).contains("5 programs: 4 as expected, 1 not checked");
        assertThat(amiss.code()).isEqualTo(1);
        assertThat(amiss.out())
                .contains(
                        "not as expected: WA on secret/a/a2 is not permitted",
                        "not as expected: it earns 30 of 100 points");
    }

    private void groups(String b) {
        tree.with("t/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n")
                .with("t/data/secret/a/test_group.yaml", "max_score: 30\n")
                .with("t/data/secret/b/test_group.yaml", b);
    }

    private String scoreFailing(String pattern) throws Exception {
        student("ann", "sed 's/" + pattern + "/x/'");
        grade("--submissions", "class");
        return each("points").get("ann") + "/" + each("max_points").get("ann");
    }
}
