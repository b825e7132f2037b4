package battleship.report.gradebook;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.io.console.Console;
import battleship.io.file.AtomicFile;
import battleship.program.submission.Student;
import battleship.report.PointScale;
import battleship.report.StudentView;
import battleship.support.Downloads;
import battleship.support.Results;
import battleship.support.Tree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterGradebookTest {
    private static final StudentView VIEW = new StudentView(Set.of(), true);

    /** As each platform exports it, with | between cells, ^ for a bar, and ANN and NURIA where their points belong. */
    private static final Map<String, String> SHEETS = Map.of(
            "Canvas", """
            Student|ID|SIS Login ID|Section|Quiz (7)|Battleship (8)
                Points Possible||||5|10
            "Adams, Ann"|11|aadams|A|4|ANN
            "Peña, Núria"|12|npena|A|=1+1|NURIA
            "Young, Yan"|13|yyoung|A|3|7
            """,
            "Moodle", """
            Identificador|"Nom complet"|Estat|"Battleship"|"Qualificació màxima"
            "Participant 11"|"Ann Adams"|"Tramès|
            tard"|ANN|10
            "Participant 12"|"Núria Peña"|Tramès|NURIA|10
            "Participant 13"|"Yan Young"||7|10
            """,
            "Blackboard", """
            "Last Name"|"First Name"|"Username"|"Battleship [Total Pts: 10] ^664617"
            "Adams"|"Ann"|"aadams"|"ANN"
            "Peña"|"Núria"|"npena"|"NURIA"
            "Young"|"Yan"|"yyoung"|"7"
            """,
            "Brightspace", """
            OrgDefinedId|Last Name|First Name|Battleship Points Grade <Numeric MaxPoints:10>|End-of-Line Indicator
            #0042|ADAMS|Ann|ANN|#
            #11|Pena|Nuria|NURIA|#
            #0044|Young|Yan|7|#
            """);

    private static final Map<String, List<String>> DOWNLOADS = Map.of(
            "Canvas", List.of("formerannie_11_1_a.sh", "penanuria_12_2_a.sh"),
            "Moodle", List.of("Annie Former_11_assignsubmission_file_a.sh", "Núria Peña_12_assignsubmission_file_a.sh"),
            "Blackboard",
                    List.of(
                            "Lab_aadams_attempt_2026-10-05-23-41-07_a.sh",
                            "Lab_npena_attempt_2026-10-05-23-41-07_a.sh"),
            "Brightspace",
                    List.of(
                            "11-9 - Ann Adams - Oct 5, 2026 926 PM - a.sh",
                            "12-9 - Núria Peña - Oct 5, 2026 926 PM - a.sh"));

    private record Form(String mark, String separator, String lineEnd, Charset charset) {
        byte[] save(String sheet, String ann, String nuria) {
            return (mark
                            + sheet.replace("|", separator)
                                    .replace('^', '|')
                                    .replace("\n", lineEnd)
                                    .replace("ANN", ann)
                                    .replace("NURIA", nuria))
                    .getBytes(charset);
        }
    }

    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Canvas", "Moodle", "Blackboard", "Brightspace"})
    void aSheetComesBackWithOnlyItsColumnChanged(String platform) throws IOException {
        List<Student> students = studentsWith(DOWNLOADS.get(platform));
        for (Form form : List.of(
                new Form("", ",", "\n", UTF_8),
                new Form("\uFEFF", ";", "\r\n", UTF_8),
                new Form("", ",", "\r", Charset.forName("windows-1252")),
                new Form("\uFEFF", "\t", "\r\n", UTF_16LE))) {
            tree.with("roster.csv", form.save(SHEETS.get(platform), "", ""));

            String remarks = fill("battleship", students, "AC AC AC", "AC AC WA");

            assertThat(tree.path("up.csv"))
                    .as("%s", form)
                    .hasBinaryContent(form.save(SHEETS.get(platform), "10", "6.67"));
            assertThat(remarks)
                    .contains("2 students got points out of 10")
                    .containsPattern("Left as they were, .*:\n.*Young")
                    .doesNotContain("WARNING");
        }
    }

    @Test
    void noMatchIsGuessedAndNoCellGetsASilentZero() throws IOException {
        String roster = "Name,Lab\nLi Wei,1\nWei Li,2\nAnn Adams,3\nBo Baker,4\nCai Chen,\n";
        tree.with("roster.csv", roster);
        List<Student> students = Stream.of("li wei", "Ann Adams", "adams_ann", "Stranger", "chen-cai", "Bo Baker")
                .map(Results::student)
                .toList();

        String remarks = fill("Lab", students, "WA", "WA", "WA", "WA", "WA", "REVIEW");

        assertThat(tree.read("up.csv")).isEqualTo(roster.replace("Chen,", "Chen,0"));
        assertThat(remarks)
                .contains(
                        "li wei (points: 0): ambiguous, as it fits rows 2",
                        "row 4 also fits adams_ann",
                        "Stranger (points: 0): no row",
                        "with no score:\n    Bo Baker");
    }

    @Test
    void aColumnMustBeNamedPlainly() throws IOException {
        Roster roster = new Roster(tree.with("roster.csv", "Name,Lab 1,Lab 10 [Total Pts: 20]\nann,,\n")
                .path("roster.csv"));

        assertThatThrownBy(() -> new PointsColumn(roster, "Lab")).hasMessageContaining("fits 2 columns");
        assertThatThrownBy(() -> new PointsColumn(roster, "Exam")).hasMessageContaining("there are 'Lab 1'");
        assertThatThrownBy(() -> new PointsColumn(roster, null)).hasMessageContaining("say with --column");
    }

    @Test
    void aNamesakeWithAnotherIdAndANoteBesideTheSheetChangeNothing() throws IOException {
        String sheet = "Student,ID,Battleship\n\"Adams, Ann\",11,9,extension granted\n";
        tree.with("roster.csv", sheet);

        assertThat(fill("Battleship", studentsWith(List.of("adamsann_22_1_a.sh")), "WA"))
                .contains("row 2 has this name, but another id");
        assertThat(tree.read("up.csv")).isEqualTo(sheet);
    }

    @Test
    void thePlainSheetKeepsAccentsAndFormulasAsText() throws IOException {
        ByteArrayOutputStream sheet = new ByteArrayOutputStream();
        List<Student> students = studentsWith(List.of("=1+1_LATE_11_1_a.sh", "peña_12_text.html"));

        Results.reportVerdicts(
                students,
                List.of("AC AC WA", "REVIEW REVIEW REVIEW"),
                summary -> sheet.write(
                        new PlainGradebook(new PointScale(new BigDecimal("1.5"))).sheet(summary.marks(VIEW))));

        assertThat(sheet.toString(UTF_8))
                .isEqualTo("\uFEFFname,id,points,late,worst\r\n'=1+1,11,1,yes,WA\r\npeña,12,,no,REVIEW\r\n");
    }

    @Test
    void marksEnteredInAnEarlierGradebookAreKept() throws IOException {
        String sheet = "Name,Lab\nann,7\n";
        List<Student> ann = List.of(Results.student("ann"));
        tree.with("roster.csv", sheet);
        fill("Lab", ann, "AC");
        fill("Lab", ann, "AC");
        assertThat(tree.path("up.old-1.csv")).doesNotExist();

        for (String mark : List.of("8", "9")) {
            tree.with("up.csv", sheet.replace("7", mark));
            fill("Lab", ann, "AC");
        }

        assertThat(List.of(tree.read("up.csv"), tree.read("up.old-1.csv"), tree.read("up.old-2.csv")))
                .containsExactly(sheet, sheet.replace("7", "8"), sheet.replace("7", "9"));
    }

    private List<Student> studentsWith(List<String> files) throws IOException {
        files.forEach(file -> tree.withEmpty("class/" + file));
        return Downloads.at(tree, "class").students();
    }

    /** Writes {@code up.csv}, and returns what the teacher is told. */
    private String fill(String header, List<Student> students, String... verdicts) throws IOException {
        PointsColumn column = new PointsColumn(new Roster(tree.path("roster.csv")), header);
        RosterGradebook gradebook = new RosterGradebook(
                column, students, new PointScale(column.defaultPoints().orElse(BigDecimal.ONE)), false);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (AtomicFile file = AtomicFile.create(tree.path("up.csv"))) {
            Console console = new Console(out, out, false, false);
            GradebookFile sheet = new GradebookFile(
                    file,
                    gradebook::sheet,
                    marks -> gradebook.printRemarks(file.named(), marks, console),
                    notice -> {});
            Results.reportVerdicts(
                    students,
                    List.of(verdicts),
                    summary -> sheet.write(summary.marks(VIEW)),
                    summary -> sheet.printRemarks(summary.marks(VIEW)));
        }
        return out.toString(UTF_8);
    }
}
