package battleship.grade.preparation;

import static battleship.support.Grading.ONE_MISS;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import battleship.support.Grading;
import battleship.support.Grading.Graded;
import battleship.support.NaiveModel;
import battleship.support.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCasePreparerTest {
    private Tree tree;
    private Grading grading;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        grading = new Grading(tree);
    }

    @Test
    void aScoredCaseThatTheStatementLeavesOpenIsNamed() throws Exception {
        tree.with("t/open.in", ONE_MISS).with("t/settled.in", "3 1 place 1 1 0 0 H");

        assertThat(grading.withScript("ann", "").run().notices())
                .contains("leaves 1 scored case open", "open (the attacked player has no ships)");
    }

    @Test
    void aProgramGetsACleanFileAndIsHeldToADecodedKey() throws Exception {
        tree.with("t/a.in", "Sample 1\r\n3, 1, ATTACK 1 0 0".getBytes(UTF_16))
                .with("t/a.out", "Miss\r\n".getBytes(UTF_16));
        grading.withScript("strict", "[ \"$(cat; echo .)\" = '" + ONE_MISS + ".' ] && echo Miss");

        Graded graded = grading.by(ComparingRule.EXACT).run();

        graded.assertAllPass("strict");
        assertThat(graded.notices()).containsOnlyOnce("skipped the title");
    }

    @Test
    void aProgramGetsAGameUpToItsEndHoweverManyBatchesItTakes() throws Exception {
        List<String> lines = new ArrayList<>(Files.readAllLines(Path.of("inputs/solo/shortest-game.in")));
        lines.addAll(5, Collections.nCopies(3000, "J10"));
        String game = String.join("\n", lines) + "\n";
        tree.with("t/a.in", game + "J9\n")
                .with("class/ann/a.sh", "#!/bin/sh\ncmp - given.txt >&2 && cat answer.txt")
                .with("class/ann/given.txt", game)
                .with("class/ann/answer.txt", NaiveModel.answer(game));

        grading.run().assertAllPass("ann");
    }
}
