package battleship.suite.problem;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.suite.score.GroupScore;
import battleship.suite.score.Tally;
import battleship.suite.score.TestGroup;
import battleship.support.TestFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackagePointsTest {
    private TestFolder tests;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tests = new TestFolder(root);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {} | {} | {} | a2 | 2/5
            {on_reject: continue} | {} | {} | a2 | 4/5
            {grader_flags: ignore_sample} | {} | {} | s | 4/4
            {on_reject: continue} | {grader_flags: min, accept_score: 10} | {grader_flags: avg, accept_score: 30} | b1 | 26/41
            {on_reject: continue} | {grader_flags: min, accept_score: 10} | {reject_score: 0.5} | [ab]1 | 2.5/13
            """)
    void legacyGroups(String top, String a, String b, String failed, String score) throws IOException {
        withKattisCases()
                .with("problem.yaml", "type: scoring")
                .with("data/testdata.yaml", top)
                .with("data/secret/a/testdata.yaml", a)
                .with("data/secret/b/testdata.yaml", b);

        assertThat(failing(failed).score().fraction()).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {max_score: 70} | b1 | 30/100
            {max_score: 70} | s | 100/100
            {max_score: 70, score_aggregation: sum} | b1 | 65/100
            {max_score: 70, require_pass: secret/a} | a2 | 0/100
            {max_score: 70, require_pass: sample} | s | 30/100
            """)
    void currentGroups(String b, String failed, String score) throws IOException {
        withGroups(b);

        assertThat(failing(failed).score().fraction()).isEqualTo(score);
    }

    @Test
    void aJutgePartNeedsEveryCaseWithItsPrefix() throws IOException {
        tests.with("scores.yml", "- {part: First, prefix: a, points: 5};- {part: Second, prefix: b, points: 15}");
        Stream.of("a1", "b1", "b2").forEach(name -> tests.withJutgeCase(name, "", ""));

        Tally tally = failing("b2");

        assertThat(tally.score().inWords()).isEqualTo("5 of 20 points");
        assertThat(tally.groups())
                .extracting(GroupScore::inWords)
                .containsExactly(
                        "First: 5 of 5 points", "Second: 0 of 15 points (one failed case loses the whole group)");
    }

    @Test
    void aPartOfTheSecretCasesGivesNoPoints() throws Exception {
        withGroups("{max_score: 70}");

        assertThat(tests.settings("data/secret/a").points()).isEmpty();
        assertThat(tests.warnings()).singleElement().asString().contains("the points are not used");
        assertThat(tests.verdictsOfAnEcho("data/secret/a")).isEqualTo("AC AC");
    }

    private TestFolder withKattisCases() {
        Stream.of("sample/s", "secret/a/a1", "secret/a/a2", "secret/b/b1", "secret/b/b2")
                .forEach(name -> tests.withKattisCase(name, "", ""));
        return tests;
    }

    private void withGroups(String b) {
        withKattisCases()
                .with("problem.yaml", "problem_format_version: 2025-09;type: scoring")
                .with("data/secret/a/test_group.yaml", "max_score: 30")
                .with("data/secret/b/test_group.yaml", b);
    }

    /** For a program that fails the cases whose own names match. */
    private Tally failing(String pattern) throws IOException {
        TestGroup all = tests.settings("").points().orElseThrow();
        return all.tally(all.cases()
                        .collect(Collectors.toMap(
                                one -> one, one -> one.name().matches("(.*/)?" + pattern) ? 0.0 : 1.0)))
                .orElseThrow();
    }
}
