package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GradebookTest extends InProcess {
    @Test
    void moodlesEmptyFeedbackCellsGetTheFindingsAsText() throws Exception {
        tree.with("t/a.in", ONE_MISS)
                .with("moodle/Ann Lee_11_assignsubmission_file_a.sh", "#!/bin/sh\necho '<b>Miss'\n")
                .with("moodle/Bo Day_12_assignsubmission_file_a.sh", WRONG)
                .with("sheet.csv", """
                    Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
                    Participant 11,Ann Lee,Submitted,,10,Yes,-,
                    Participant 12,Bo Day,Submitted,,10,Yes,-,See me.
                    """);

        grade("--submissions", "moodle", "--roster", "sheet.csv", "--gradebook", "up.csv");

        assertThat(tree.read("up.csv"))
                .containsPattern("Ann Lee,Submitted,0,10,Yes,-,.*&#60;b&#62;")
                .doesNotContain("<b>")
                .endsWith("Bo Day,Submitted,0,10,Yes,-,See me.\n");

        tree.with("moodle/Ann Lee_11_assignsubmission_file_a.sh", RIGHT);
        assertThat(grade("--submissions moodle --roster up.csv --gradebook again.csv --replace-marks".split(" ", -1))
                        .out())
                .containsPattern("beside their earlier feedback.*Ann Lee");
    }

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
