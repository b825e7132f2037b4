package battleship.suite.problem.kattis;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.problem.Packages;
import battleship.suite.problem.model.Limit;
import battleship.suite.problem.model.SolutionTimer;
import battleship.suite.testcase.TestSuite;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DerivedTimeLimitTest {
    /** A solution takes as many milliseconds as its name says. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        name: legacy                                                     | ``  | 4000
        limits: {time_multiplier: 1}                                     | ``  | 1000
        limits: {time_limit: 0.5}                                        | ``  | 500
        problem_format_version: 2025-09                                  | ``  | 3000
        problem_format_version: 2025-09     | wrong_answer: {use_for_time_limit: false}     | 2000
        problem_format_version: 2025-09     | rejected/*: {use_for_time_limit: lower}       | 18000
        {problem_format_version: 2025-09, limits: {time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 3}}} | `` | 3500
        """)
    void theLimitFollowsFromTheSlowestSolutionThatCounts(String problem, String rules, long limit, @TempDir Path root)
            throws IOException {
        new Tree(root)
                .with("problem.yaml", problem)
                .with("submissions/submissions.yaml", rules)
                .withEmpty("data/sample/1.in", "data/secret/2.in")
                .withEmpty("submissions/accepted/10", "submissions/accepted/700")
                .withEmpty("submissions/wrong_answer/1100", "submissions/rejected/9000");
        SolutionTimer timer = (solutions, cases, limits) -> {
            assertThat(cases.cases()).hasSize(2);
            return solutions.stream()
                    .map(one -> Duration.ofMillis(Long.parseLong(one.name().replaceAll("\\D", ""))))
                    .toList();
        };
        Packages packages = new Packages(TestSuite.at(root.resolve("data/sample")), null, warning -> {});

        assertThat(LimitsAndPoints.forPrograms(packages, Map.of(), timer).valueOf(Limit.TIME))
                .isEqualTo(limit);
    }
}
