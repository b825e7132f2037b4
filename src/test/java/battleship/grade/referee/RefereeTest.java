package battleship.grade.referee;

import static battleship.support.Grading.ONE_MISS;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.exercise.ComparingRule;
import battleship.suite.checker.Difference;
import battleship.support.Grading;
import battleship.support.Grading.Graded;
import battleship.support.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefereeTest {
    private Tree tree;
    private Grading grading;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
        grading = new Grading(tree);
    }

    @Test
    void theRefereeAnswersInTheKeysLanguage() throws Exception {
        String english = Files.readString(Path.of("outputs/sonar/hits-and-misses.out"));
        String mostlyCatalan =
                english.replace("water! closest ship at distance", "aigua! vaixell mes proper a distancia");
        tree.with("t/a.in", Files.readString(Path.of("inputs/sonar/hits-and-misses.in")))
                .with("t/a.out", mostlyCatalan);

        Difference difference =
                grading.runTheReferee().firstJudgementOf("referee").difference();

        assertThat(difference.line()).isEqualTo(13);
        assertThat(difference.expected()).startsWith("b2 touched!");
        assertThat(difference.actual()).startsWith("b2 tocat!");
    }

    @ParameterizedTest
    @CsvSource({
        "ans, miss/, , AC",
        "out, miss/, , WA",
        "cor, miss/, , PE",
        "cor, Miss, , PE",
        "cor, Hit/, , WA",
        "out, ' miss', KATTIS, AC",
        "ans, miss/, LINES, WA",
        "out, Miss, EXACT, WA"
    })
    void anAnswerFileIsDisputedExactlyWhenTheRefereeFailsIt(
            String extension, String answer, ComparingRule rule, String verdict) throws Exception {
        tree.with("t/a.in", ONE_MISS).with("t/a." + extension, answer.replace('/', '\n'));

        if (rule != null) {
            grading.by(rule);
        }

        Graded program = grading.withScript("echo", "echo Miss").run();

        assertThat(grading.runTheReferee().verdicts()).containsEntry("referee", verdict);
        assertThat(program.verdicts()).containsEntry("echo", verdict);
        assertThat(program.results().get(0).isDisputed()).isEqualTo(!verdict.equals("AC"));
    }
}
