package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GradebookTest extends InProcess {
    @BeforeEach
    void oneCase() {
        tree.with("t/1.in", ONE_MISS);
    }

    @Test
    void theColumnAndThePointsAreCheckedBeforeAnyWorkIsDone() throws Exception {
        student("ann", "echo Miss");
        tree.with("roster.csv", "Name,Lab 1,Lab 10 [Total Pts: 20]\nann,,\n");

        assertThat(fill().code()).isEqualTo(2);
        assertThat(tree.path("up.csv")).doesNotExist();
        assertThat(grade("--submissions class --roster roster.csv --column 10 --gradebook roster.csv".split(" "))
                        .err())
                .contains("would overwrite");
        assertThat(fill("--column", "Lab 10", "--points", "10").out()).contains("is out of 20, but --points is 10");
        fill("--column", "Lab 1");
        assertThat(tree.read("up.csv")).endsWith("ann,100,\n");
    }

    @Test
    void marksAreReplacedOnlyOnRequestAndAWorkbooksNameIsRefused() throws Exception {
        student("ann", "echo Miss");
        tree.with("roster.csv", "Name,Lab (max 2)\nann,1\n");

        assertThat(fill("--column", "Lab").out()).contains("ann (points: 2): has 1");
        assertThat(tree.read("up.csv")).endsWith("ann,1\n");
        fill("--column", "Lab", "--replace-marks");
        assertThat(tree.read("up.csv")).endsWith("ann,2\n");
        assertThat(grade("--submissions", "class", "--gradebook", "up.XLSX").err())
                .contains("name it .csv");
        assertThat(grade("--submissions", "class", "--replace-marks").err()).contains("needs --roster");
    }

    private Finished fill(String... flags) throws Exception {
        return grade(Stream.concat(
                        Stream.of("--submissions", "class", "--roster", "roster.csv", "--gradebook", "up.csv"),
                        Stream.of(flags))
                .toArray(String[]::new));
    }
}
