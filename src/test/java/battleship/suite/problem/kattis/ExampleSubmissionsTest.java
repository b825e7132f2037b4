package battleship.suite.problem.kattis;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.suite.problem.model.ExampleSubmission;
import battleship.suite.score.Score;
import battleship.support.TestFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExampleSubmissionsTest {
    private TestFolder tests;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tests = new TestFolder(root);
    }

    /** The verdicts are those of two secret cases, and the points are out of 100. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            accepted           | ``                                     | AC  | AC  | 100 | ``
            accepted           | ``                                     | AC  | WA  | 30  | WA on secret/2 is not permitted
            partially_accepted | ``                                     | AC  | WA  | 30  | ``
            partially_accepted | ``                                     | AC  | AC  | 100 | it earns 100 of 100 points
            partially_accepted | partially_accepted/a.sh: {score: 70}   | AC  | WA  | 30  | it earns 30 of 100 points
            wrong_answer       | ``                                     | WA  | WA  | 0   | ``
            wrong_answer       | ``                                     | AC  | AC  | 100 | no case is WA
            wrong_answer       | ``                                     | WA  | TLE | 0   | TLE on secret/2 is not permitted
            wrong_answer       | wrong_answer: {permitted: [WA, TLE]}   | WA  | TLE | 0   | ``
            run_time_error     | ``                                     | RTE | RTE | 0   | ``
            """)
    void aProgramIsHeldToItsFolderAndItsRules(
            String folder, String rules, String first, String second, int points, String complaint) throws IOException {
        tests.with("problem.yaml", "problem_format_version: 2025-09")
                .with("submissions/submissions.yaml", rules)
                .with("submissions/" + folder + "/a.sh", "");

        ExampleSubmission example = ExampleSubmissions.at(tests.tree().path("submissions"), warning -> {})
                .get(0);

        assertThat(example.complaint(
                                Map.of("secret/1", first, "secret/2", second),
                                Optional.of(Score.of(points, 100)),
                                List.of())
                        .orElse(""))
                .isEqualTo(complaint);
    }
}
