package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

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

    @Test
    void aGeneratedSuitePassesCheckAndGrade() throws Exception {
        assertThat(battleship(
                                "generate",
                                "--seed",
                                "1",
                                "--format",
                                "duel",
                                "--layout",
                                "kattis",
                                "--out",
                                "t",
                                "--jobs",
                                "1")
                        .code())
                .isZero();

        assertThat(tree.files("t")).hasSize(121).contains("data/sample/001-smallest-board.ans");
        assertThat(battleship("check", "t").out())
                .endsWith("60 of 60 cases valid\n")
                .doesNotContain("warning");
        assertThat(grade().out()).startsWith("60 of 60 cases passed");
        assertThat(battleship("generate", "--seed", "2", "--format", "duel", "--layout", "kattis", "--out", "t")
                        .code())
                .isEqualTo(2);
        assertThat(battleship("generate", "--seed", "1", "--format", "solo", "--out", "t", "--count", "2")
                        .err())
                .contains("60 other cases");
    }

    @Test
    void checkFailsOnAViolation() throws Exception {
        tree.with("t/a.in", "3\n2\nattack 1 0 0\n");

        assertThat(battleship("check", "t").code()).isEqualTo(1);
    }
}
