package battleship.report.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.support.Tree;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PointsColumnTest {
    private static final String CANVAS = """
            Student,ID,Section,Lab 10 (7),Lab 1.5 (1),Quiz (8),Quiz 2 (9),Bonus (10),Labs Final Score
            ,,,,,Manual Posting,,,
                Points Possible,,,"1,000.00",5,20.00,"1,000",0.00,(nur lesen)
            "Alder, Ann",101,A,,,,,,
            """;
    private static final Map<String, String> THREE = Map.of("a.py", "1", "b.py", "2", "c.py", "3");

    @TempDir
    Path folder;

    @Test
    void aColumnIsNamedByWholeWords() throws IOException {
        assertThat(column(CANVAS, "lab  10").header()).isEqualTo("Lab 10 (7)");
        assertThat(column(CANVAS, "Quiz").header()).isEqualTo("Quiz (8)");
        assertThatThrownBy(() -> column(CANVAS, "Lab 1")).hasMessageContaining("no column for points is named 'Lab 1'");
        assertThatThrownBy(() -> column(CANVAS, "Lab")).hasMessageContaining("fits 2 columns");
        assertThatThrownBy(() -> column(CANVAS, null)).hasMessageContaining("say with --column");
    }

    @Test
    void canvasStatesTheMaximumInARow() throws IOException {
        assertThat(column(CANVAS, "Quiz").defaultPoints()).contains(new BigDecimal("20.00"));
        assertThat(column(CANVAS, "Lab 10").defaultPoints()).contains(new BigDecimal("1000.00"));
        assertThatThrownBy(column(CANVAS, "Quiz 2")::defaultPoints)
                .hasMessageContaining("out of 1,000; say with --points");
        assertThatThrownBy(column(CANVAS, "Bonus")::defaultPoints)
                .hasMessageContaining("out of 0.00; say with --points");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Lab [Total Pts: 20 Score] |664617
            Lab [Total de puntos: 20 Puntuación] |664617
            Lab Points Grade <Numeric MaxPoints:20 Weight:5>
            Lab (max. 20)
            Lab (20 points)
            Lab /20
            Lab/20
            Lab (part A)/ 20
            """)
    void othersStateItInTheHeader(String header) throws IOException {
        assertThat(column("Name," + header + "\nAnn,\n", "Lab").defaultPoints()).contains(new BigDecimal(20));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Lab [Total Pts: up to 20 Score] |664617; is read-only
            Lab total (Real); is read-only
            Lab Subtotal Numerator; is read-only
            Lab [Total Pts: 20 Letter] |664617; takes labels
            Lab Grade Symbol <SelectBox>; takes labels
            """)
    void aTotalOrAScaleIsRefused(String header, String reason) {
        assertThatThrownBy(() -> column("Name," + header + "\nAnn,\n", "Lab")).hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lab (20)", "Lab [20]", "Lab 1/20", "Lab (20 Punkte)", "Lab 20 pts", "Lab/2026"})
    void aNumberThatMayBeTheMaximumIsNotGuessedAt(String header) throws IOException {
        assertThatThrownBy(column("Name," + header + "\nAnn,\n", "Lab")::defaultPoints)
                .hasMessageContaining("may be its maximum; say with --points");
    }

    @Test
    void theTotalOfMoodlesExportIsRefusedButNotAnAssignmentOfThatName() throws IOException {
        String sheet = "First name,Assignment: Sum total (Real),Course total (Real)\nAnn,-,-\n";

        assertThatThrownBy(() -> column(sheet, "Course total")).hasMessageContaining("is read-only");
        assertThat(column(sheet, "Sum").header()).isEqualTo("Assignment: Sum total (Real)");
    }

    @Test
    void canvasTotalsAndMoodleScalesAreRefusedInAnyLanguage() {
        assertThatThrownBy(() -> column(CANVAS, "Labs")).hasMessageContaining("'Labs Final Score' is read-only");
        assertThatThrownBy(() -> column("""
                Identifiant,Nom complet,Statut,Note,Barème,La note peut être modifiée,Dernière modification
                Participant11,Ann Alder,Remis,Acquis,"Non acquis
                Acquis",Oui,-
                """, null)).hasMessageContaining("'Note' takes labels, not points");
    }

    @Test
    void aWorksheetWhoseMaximumCannotBeFoundIsRefused() {
        assertThatThrownBy(() -> column("Full name,Identifier,Maximum grade,Grade\nAnn,Participant 11,10,\n", "Grade"))
                .hasMessageContaining("Moodle worksheet whose columns were changed");
    }

    @Test
    void aSheetWithNoColumnForPointsGetsOne() throws IOException {
        assertThat(Filled.of(folder, "Name,Degree\r\na,BSc,note\r\n\r\nd,MSc\r\n", "Übung, 1", false, THREE)
                        .sheet())
                .isEqualTo("Name,Degree,,\"Übung, 1\"\r\na,BSc,note,1\r\n\r\nd,MSc,,\r\n");
        assertThat(Filled.of(folder, "Name\nb\n", null, false, THREE).sheet()).isEqualTo("Name,Points\nb,2\n");
        assertThat(Filled.of(folder, "Username,End-of-Line Indicator\n#b,#\n", "Lab", false, THREE)
                        .sheet())
                .isEqualTo("Username,Lab Points Grade,End-of-Line Indicator\n#b,2,#\n");
        assertThat(Filled.of(folder, "Student,ID,Section\nPoints Possible,,\nc,9,A", null, false, THREE)
                        .sheet())
                .isEqualTo("Student,ID,Section,Points\nPoints Possible,,,10\nc,9,A,3");
    }

    @Test
    void aFilledCellStaysAndOnlyANumberCanBeReplaced() throws IOException {
        String sheet = "Name,Lab\na,EX\nb,9.00\nc,3.00\n";
        Filled kept = Filled.of(folder, sheet, "Lab", false, THREE);
        Filled replaced = Filled.of(folder, sheet, "Lab", true, THREE);

        assertThat(kept.sheet()).isEqualTo(sheet);
        assertThat(kept.remarks())
                .contains("a (points: 1): has EX", "b (points: 2): has 9.00", "1 had the same points already")
                .doesNotContain("c (points");
        assertThat(replaced.column("Lab")).containsExactly("EX", "2", "3.00");
        assertThat(replaced.remarks()).contains("Replaced:\n    b (points: 2): had 9.00");
    }

    @Test
    void aLockedGradeIsNeverChanged() throws IOException {
        Filled filled = Filled.of(folder, """
                ID,Name,Status,Bewertung,Bestwertung,Bewertungsstatus,Bewertung kann geändert werden,Geändert
                Teilnehmer/in1,a,Abgegeben,,"10,00",Unbewertet,Nein,-
                Teilnehmer/in2,b,Abgegeben,"4,00","10,00",Unbewertet,Ja,-
                Teilnehmer/in3,c,Abgegeben,"4,00","10,00",Unbewertet,Ndiyo,-
                """, null, true, THREE);

        assertThat(filled.column("Bewertung")).containsExactly("", "2", "4,00");
        assertThat(filled.remarks())
                .contains("is locked:\n    a (points: 1): has no mark", "is unknown:\n    c (points: 3): has 4,00");
    }

    @Test
    void aPlatformsWordForNoMarkYetIsNoMark() throws IOException {
        assertThat(Filled.of(folder, "Name,Lab |7\na,Needs Grading\nb,-\n", "Lab", false, THREE)
                        .column("Lab |7"))
                .containsExactly("1", "-");
        assertThat(Filled.of(folder, "Name,Lab,Last downloaded from this course\na,-,1\n", "Lab", false, THREE)
                        .column("Lab"))
                .containsExactly("1");
    }

    @Test
    void aSheetThatIsTooLargeIsRefused() {
        assertThatThrownBy(() -> column(",".repeat(20_000), null)).hasMessageContaining("limit of 16,384 columns");
        assertThatThrownBy(() -> column(",\n".repeat(60_000), null)).hasMessageContaining("limit of 50,000 rows");
        assertThatThrownBy(() -> column(",".repeat(10_000) + "\n".repeat(600), null))
                .hasMessageContaining("limit of 5,000,000 cells");
    }

    private PointsColumn column(String sheet, String wanted) throws IOException {
        return new PointsColumn(new Roster(new Tree(folder).with("r.csv", sheet).path("r.csv")), wanted);
    }
}
