package battleship.grade.validator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.error.UserException;
import battleship.support.Grading;
import battleship.support.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputValidatorsTest {
    private Tree tree;
    private Grading grading;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        grading = new Grading(tree);
        tree.with("t/problem.yaml", "validation: custom\n")
                .with("t/data/secret/1.in", "12\n")
                .with("t/data/secret/1.ans", "1\n");
        grading.withScript("cat", "cat");
    }

    @Test
    void itIsBuiltFromAZip() throws Exception {
        tree.withZip(
                "p.zip",
                "p/problem.yaml",
                "problem_format_version: 2025-09\n",
                "p/output_validator/yes.c",
                "int main(void) { return 42; }\n",
                "p/data/secret/1.in",
                "12\n",
                "p/data/secret/1.ans",
                "1\n");

        grading.on("p.zip").run().assertAllPass("cat");
    }

    @Test
    void oneThatCannotBeBuiltIsRefused() throws Exception {
        tree.with("t/output_validators/broken.c", "int main( {\n");

        assertThatThrownBy(grading::run)
                .isInstanceOf(UserException.class)
                .hasMessageContaining("broken.c: the output validator cannot be built");
    }

    @Test
    void oneThatGivesPointsIsRefused() throws Exception {
        tree.with("t/problem.yaml", "validation: custom\ntype: scoring\n")
                .with("t/output_validators/divisor.sh", "#!/bin/sh\necho 3 > \"$3/score.txt\"; exit 42\n");

        assertThatThrownBy(grading::run).isInstanceOf(UserException.class).hasMessageContaining("it writes score.txt");
    }

    @Test
    void jutgesExternalCheckerPrintsTheVerdict() throws Exception {
        tree.with("j/handler.yml", "checker: external\nexternal_program: check.sh\n")
                .with("j/check.sh", "#!/bin/sh\ncat \"$2\"\n");
        for (String verdict : new String[] {"AC", "PE", "WA", "what"}) {
            tree.with("j/" + verdict + ".inp", verdict + "\n").with("j/" + verdict + ".cor", "x\n");
        }

        assertThat(grading.on("j").run().verdicts().values()).containsExactly("AC PE WA JE");
    }
}
