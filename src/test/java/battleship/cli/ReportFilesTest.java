package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReportFilesTest extends InProcess {

    @BeforeEach
    void oneStudent() {
        tree.with("t/1.in", ONE_MISS).with("t/1.out", MISS);
        tree.with("class/ann/main.sh", RIGHT);
    }

    @Test
    void everyFlagReplacesItsOwnEarlierReportAndRefusesATest() throws Exception {
        List<String> flags = List.of("--json", "--junit", "--csv", "--gradescope", "--html", "--gradebook");
        String all = flags.stream().map(flag -> flag + " report" + flag).collect(Collectors.joining(" "));
        for (int time = 0; time < 2; time++) {
            assertThat(battleship(("grade t --submissions class " + all).split(" "))
                            .code())
                    .isZero();
        }

        for (String flag : flags) {
            Finished refused = battleship("grade", "t", "--submissions", "class", flag, "t/1.in");

            assertThat(refused.code()).isEqualTo(2);
            assertThat(refused.err()).startsWith("t/1.in: a report would overwrite this file");
            assertThat(tree.read("t/1.in")).isEqualTo(ONE_MISS);
        }
    }

    @Test
    void anEmptyFileThatTheRunReadsIsNotReplaced() throws Exception {
        tree.with("inputs/1.in", ONE_MISS).with("outputs/1.out", "").with("inputs/2.in", "");
        tree.with("class/ann/pkg/__init__.py", "").withLink("link", "outputs/1.out");

        for (String file : List.of("outputs/1.out", "inputs/2.in", "class/ann/pkg/__init__.py", "link")) {
            assertThat(battleship("grade", "inputs", "--submissions", "class", "--json", file)
                            .err())
                    .startsWith(file + ": a report would overwrite this file");
            assertThat(tree.read(file)).isEmpty();
        }
        assertThat(battleship("grade", "t", "--program", "sh class/ann/main.sh", "--csv", "class/ann/pkg/__init__.py")
                        .err())
                .contains("a report would overwrite this file");
    }

    @Test
    void aKeptGradebookAmongTheSubmissionsIsNoStudent() throws Exception {
        for (String points : List.of("1", "2", "3")) {
            grade("--submissions", "class", "--gradebook", "class/grades.csv", "--points", points);
        }

        assertThat(tree.path("class/grades.old-2.csv")).exists();
        assertThat(each("worst")).containsOnlyKeys("ann");
    }

    @Test
    void aFeedbackPageReplacesNoPageOfTheTeachers() throws Exception {
        tree.with("pages/ann.html", "<!DOCTYPE html><title>Notes</title>");

        assertThat(grade("--submissions", "class", "--feedback", "pages").code())
                .isEqualTo(2);
        assertThat(tree.read("pages/ann.html")).contains("Notes");
    }
}
