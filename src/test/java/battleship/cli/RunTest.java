package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.support.NaiveModel;
import battleship.support.RandomCases;
import java.nio.file.Files;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RunTest extends InProcess {

    @Test
    void speaksTheChosenLanguage() throws Exception {
        assertThat(battleship("run", "--language", "ca", PROJECT + "/inputs/sonar/catalan.in")
                        .out())
                .isEqualTo(Files.readString(PROJECT.resolve("outputs/sonar/catalan.out")));
    }

    @Test
    void printsAFolderInOrderWithTheSameBytesForAnyJobs() throws Exception {
        Random random = new Random(2);
        StringBuilder expected = new StringBuilder();
        for (int i = 0; i < 400; i++) {
            String name = "set" + i / 150 + "/" + i + ".in";
            String input = i % 50 == 0 ? RandomCases.duel(random, 9, 5000) : RandomCases.any(random);
            tree.with("t/" + name, input);
            expected.append("==> " + name + " <==\n").append(NaiveModel.answer(input));
        }

        for (String jobs : new String[] {"1", "7"}) {
            assertThat(battleship("run", "t", "--jobs", jobs)).isEqualTo(new Finished(0, expected.toString(), ""));
        }
    }

    @Test
    void twoInputsForOneOutputAreBothNamed() throws Exception {
        tree.with("t/a.in", ONE_MISS).with("t/a.inp", ONE_MISS).with("t/b.in", ONE_MISS);
        tree.with("u/b.in", ONE_MISS).with("u/c.in", ONE_MISS);

        Finished run = battleship("run", "t", "u", "--out", "o");

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("t/a.in and t/a.inp map to one output", "t/b.in and u/b.in map to one output");
        assertThat(tree.files("o")).containsExactly("c.out");
    }

    @Test
    void anInputIsNeverOverwritten() throws Exception {
        tree.with("a.out", ONE_MISS).with("o/b.out", ONE_MISS).withLink("t/b.in", "../o/b.out");

        assertThat(battleship("run", "a.out", "--out", ".").err()).contains("is an input");
        assertThat(battleship("run", "t", "--out", "o").err()).contains("is an input");
        assertThat(tree.read("a.out")).isEqualTo(ONE_MISS);
        assertThat(tree.read("o/b.out")).isEqualTo(ONE_MISS);
    }
}
