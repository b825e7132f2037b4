package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportFilesTest extends InProcess {
    private static final String SHEET = "Student,ID,Section,Lab (1)\nAnn,1,A,7\n";

    @BeforeEach
    void oneStudent() {
        tree.with("t/1.in", ONE_MISS).with("t/1.out", MISS).with("t/problem.yaml", "name: Duel\n");
        tree.with("class/ann/main.sh", RIGHT).with("exported.csv", SHEET);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--json", "--junit", "--csv", "--gradescope", "--html", "--gradebook"})
    void aReportReplacesItsOwnKindAndNothingElse(String flag) throws Exception {
        String other = flag.equals("--csv") ? "--json" : "--csv";
        tree.with("report.txt", "").withLink("link", "t/1.out");
        for (int time = 0; time < 2; time++) {
            assertThat(battleship("grade", "t", "--submissions", "class", flag, "report.txt", other, "other.txt")
                            .code())
                    .isZero();
        }

        for (String file :
                List.of("class/ann/main.sh", "t/problem.yaml", "t/1.in", "link", "exported.csv", "other.txt")) {
            String before = tree.read(file);
            Finished refused = battleship("grade", "t", "--submissions", "class", flag, file);

            assertThat(refused.code()).isEqualTo(2);
            assertThat(refused.err()).startsWith(file + ": a report would overwrite this file");
            assertThat(tree.read(file)).isEqualTo(before);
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
    void marksEnteredInAnEarlierGradebookAreKept() throws Exception {
        String[] flags = "--submissions class --roster exported.csv --column Lab --gradebook up.csv".split(" ");
        grade(flags);
        grade(flags);
        assertThat(tree.path("up.old-1.csv")).doesNotExist();

        for (String mark : List.of("8", "9")) {
            tree.with("up.csv", SHEET.replace("7", mark));
            grade(flags);
        }

        assertThat(List.of(tree.read("up.csv"), tree.read("up.old-1.csv"), tree.read("up.old-2.csv")))
                .containsExactly(SHEET, SHEET.replace("7", "8"), SHEET.replace("7", "9"));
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
