package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class AnswerFilesTest extends InProcess {

    @Test
    void showsFailuresInOrderAndReportsTheSameInJson() throws Exception {
        tree.with("t/1.in", ONE_MISS).with("t/1.out", "Miss \r\n\r\n");
        tree.with("t/2.in", "3 2 place 1 1 0 0 H attack 1 0 0").with("t/2.out", "True\n Miss\n");
        tree.with("t/10.in", ONE_MISS);

        Finished grade = battleship("grade", "t", "--json", "reports/r.json");

        assertThat(grade.code()).isEqualTo(1);
        assertThat(grade.out()).startsWith("""
                WA 2
                    t/2.out:2: differs from the referee's answer
                             1 | True
                    expected 2 | ·Miss
                    referee  2 | Miss

                NO_EXPECTED 10
                    t/10.in: no expected file; looked for 10.out, .ans, .cor, .expected or .a in t/

                1 of 3 cases passed, 1 wrong, 1 without an expected file (""");
        JsonNode report = json("reports/r.json");
        assertThat(report.get("version").asInt()).isEqualTo(1);
        assertThat(report.findValuesAsText("case")).containsExactly("1", "2", "10");
        assertThat(report.findValuesAsText("verdict")).containsExactly("AC", "WA", "NO_EXPECTED");
        assertThat(report.at("/results/1/difference"))
                .hasToString("{\"line\":2,\"expected\":[\" Miss\"],\"actual\":[\"Miss\"]}");
        assertThat(report.get("summary").toString())
                .startsWith(
                        "{\"complete\":true,\"total\":3,\"passed\":1,\"failed\":2,\"verdicts\":{\"AC\":1,\"WA\":1,\"NO_EXPECTED\":1}");
    }

    @Test
    void aBadCaseFailsAloneEvenIfItsAnswersSoFarMatch() throws Exception {
        tree.with("t/a.in", "3 2 attack 1 0 0").with("t/a.out", MISS);
        tree.with("t/b.in", ONE_MISS).with("t/b.out", MISS);

        Finished grade = battleship("grade", "t");

        assertThat(grade.code()).isEqualTo(2);
        assertThat(grade.out()).contains("BAD_INPUT a", "t/a.in:1: ", "1 of 2 cases passed, 1 with bad input");
    }

    @Test
    void failFastSkipsWhatFollowsTheFirstFailure() throws Exception {
        tree.with("t/a.in", ONE_MISS)
                .with("t/a.out", "Hit\n")
                .with("t/b.in", ONE_MISS)
                .with("t/b.out", MISS);

        assertThat(battleship("grade", "t", "--fail-fast").out()).contains("0 of 2 cases passed, 1 skipped, 1 wrong");
    }

    @Test
    void aReportNeverReplacesATestFile() throws Exception {
        tree.with("t/a.in", ONE_MISS).with("t/a.out", MISS);

        assertThat(battleship("grade", "t", "--json", "t/a.in").code()).isEqualTo(2);
        assertThat(tree.read("t/a.in")).isEqualTo(ONE_MISS);
    }

    @Test
    void aHintOnFormattingReachesTheScreen() throws Exception {
        tree.with("t/a.inp", ONE_MISS).with("t/a.cor", "Miss");

        assertThat(grade().out()).contains("differs from the referee's answer: only the line end after it differs");
    }
}
