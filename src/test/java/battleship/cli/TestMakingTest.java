package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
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

        assertThat(tree.files("t/data")).hasSize(120).contains("sample/001-smallest-board.ans");
        assertThat(battleship("check", "t").out())
                .endsWith("60 of 60 cases valid\n")
                .doesNotContain("warning");
        assertThat(grade().out()).startsWith("60 of 60 cases passed");
        assertThat(battleship("generate", "--seed", "2", "--format", "duel", "--layout", "kattis", "--out", "t")
                        .code())
                .isEqualTo(2);
        assertThat(battleship("generate", "--seed", "1", "--format", "solo", "--out", "t", "--count", "2")
                        .err())
                .contains("will leave out the new cases");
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
                                "--count",
                                "2")
                        .err())
                .isEqualTo("t: warning: it also holds 58 other cases, which a grading of this folder will include\n");
    }

    @Test
    void aPackageTakesOverAHiddenSeedUnderANameThatKattisAllows() throws Exception {
        tree.with("t/.seed", "version: 1\nseed: 12345\n");

        for (int run = 0; run < 2; run++) {
            assertThat(battleship("generate", "--format", "duel", "--layout", "kattis", "--count", "2", "--out", "t")
                            .out())
                    .contains("The seed is 12345", "t/secret.seed");
        }

        assertThat(tree.files("t")).noneMatch(file -> file.startsWith(".") || file.contains("/."));
    }

    /** The built-in exercises' programs are held to the model in {@code PythonTemplateTest}. */
    @Test
    void aPackagesSubmissionsGetTheirVerdictsAndItsAttachmentsWorkAlone() throws Exception {
        needs("python3");
        tree.with("e.yaml", "based_on: duel\ncompare: game\nwording: {miss: 'Água', win: 'Over'}\n");
        Finished made = battleship(
                "generate", "--exercise", "e.yaml", "--seed", "1", "--layout", "kattis", "--count", "4", "--out", "t");

        Finished examples = grade("--submissions", "t/submissions");

        assertThat(made.err()).contains("no rule like 'compare: game'");
        assertThat(examples.code()).as(examples.out()).isZero();
        assertThat(each("worst").values()).containsExactlyInAnyOrder("AC", "WA", "WA");
        Files.move(tree.path("t/attachments"), tree.path("mine"));
        assertThat(battleship("grade", "mine", "--program", "t/submissions/accepted/solution.py")
                        .out())
                .contains("3 of 3");
    }

    @Test
    void checkFailsOnAViolation() throws Exception {
        tree.with("t/a.in", "3\n2\nattack 1 0 0\n");

        assertThat(battleship("check", "t").code()).isEqualTo(1);
    }
}
