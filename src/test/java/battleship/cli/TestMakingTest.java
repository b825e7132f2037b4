package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestMakingTest extends InProcess {
    @Test
    void aFolderGetsASeedOfItsOwnAndKeepsIt() throws Exception {
        String said = battleship("generate", "--format", "solo", "--count", "70", "--out", "a")
                .out();
        String seed = said.replaceFirst("(?s).*The seed is (\\d+).*", "$1");
        battleship("generate", "--format", "solo", "--count", "71", "--out", "other");
        battleship("generate", "--format", "solo", "--count", "71", "--out", "same", "--cover", "--seed", seed);

        Finished again = battleship("generate", "--format", "solo", "--count", "71", "--out", "a");

        assertThat(again.out()).contains("The seed is " + seed);
        for (String file : List.of("/010-cover.in", "/071-random.in")) {
            assertThat(tree.read("a" + file))
                    .isEqualTo(tree.read("same" + file))
                    .isNotEqualTo(tree.read("other" + file));
        }
        for (String file : tree.files("a")) {
            assertThat(tree.read("a/" + file).contains(seed)).as(file).isEqualTo(file.equals(".seed"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "solo,plain,001-shortest-game.out",
        "sonar,jutge,001-every-cell.cor",
        "duel,kattis,data/sample/001-smallest-board.ans"
    })
    void aGeneratedSuitePassesCheckAndGrade(String format, String layout, String firstKey) throws Exception {
        assertThat(battleship("generate", "--seed", "1", "--format", format, "--layout", layout, "--out", "t")
                        .code())
                .isZero();

        assertThat(tree.files("t")).hasSize(121).contains(firstKey);
        assertThat(battleship("check", "t").out())
                .endsWith("60 of 60 cases valid\n")
                .doesNotContain("warning");
        assertThat(grade().out()).startsWith("60 of 60 cases passed");
    }

    @Test
    void generateRepeatsItselfButReplacesNoOtherFile() throws Exception {
        battleship("generate", "--seed", "1", "--format", "duel", "--out", "t");
        String last = tree.read("t/060-random.in");

        assertThat(battleship("generate", "--seed", "1", "--format", "duel", "--out", "t", "--jobs", "1")
                        .code())
                .isZero();
        Finished other = battleship("generate", "--format", "duel", "--out", "t", "--seed", "2", "--count", "70");

        assertThat(other.code()).isEqualTo(2);
        assertThat(other.err()).contains("nothing was written");
        assertThat(tree.files("t")).hasSize(121);
        assertThat(tree.read("t/060-random.in")).isEqualTo(last);
        assertThat(battleship("generate", "--seed", "1", "--format", "solo", "--out", "t", "--count", "2")
                        .err())
                .contains("60 other cases");
    }

    @Test
    void checkNamesViolationsAndWhatASuiteLetsThrough() throws Exception {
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
}
