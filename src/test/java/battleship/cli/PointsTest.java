package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Every case asks for its own input back. */
class PointsTest extends InProcess {
    @BeforeEach
    void makePackage() {
        tree.with("t/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n")
                .with("t/data/secret/a/test_group.yaml", "max_score: 30\n")
                .with("t/data/secret/b/test_group.yaml", "max_score: 70\n");
        for (String name : new String[] {"sample/s", "secret/a/a1", "secret/a/a2", "secret/b/b1", "secret/b/b2"}) {
            String word = name.substring(name.lastIndexOf('/') + 1) + "\n";
            tree.with("t/data/" + name + ".in", word).with("t/data/" + name + ".ans", word);
        }
    }

    @Test
    void everyReportFollowsThePoints() throws Exception {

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
        assertThat(json("g.json").get("score").asInt()).isEqualTo(3);
        assertThat(json("g.json").findValues("max_score").stream()
                        .mapToInt(most -> most.asInt())
                        .sum())
                .isEqualTo(10);
    }

    @Test
    void oneProgramsScoreIsShownByGroup() throws Exception {
        assertThat(grade("--program", "sed s/b2/x/").out())
                .contains("Score: 30 of 100 points", "secret/b: 0 of 70 points");
    }

    @Test
    void exampleSubmissionsAreHeldToTheirFolders() throws Exception {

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
}
