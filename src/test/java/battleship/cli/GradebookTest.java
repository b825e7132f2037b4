package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest extends InProcess {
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

    @BeforeEach
    void threeCases() {
        tree.with("t/1.in", ONE_MISS).with("t/2.in", ONE_MISS).with("t/3.in", "3 1 place 1 1 0 0 H");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Canvas", "Moodle", "Blackboard", "Brightspace"})
    void aSheetComesBackWithOnlyItsColumnChanged(String platform) throws Exception {
        tree.with("class/" + DOWNLOADS.get(platform).get(0), "#!/bin/sh\ngrep -q place && echo True || echo Miss")
                .with("class/" + DOWNLOADS.get(platform).get(1), RIGHT);
        for (Form form : List.of(
                new Form("", ",", "\n", UTF_8),
                new Form("\uFEFF", ";", "\r\n", UTF_8),
                new Form("", ",", "\r", Charset.forName("windows-1252")),
                new Form("\uFEFF", "\t", "\r\n", UTF_16LE))) {
            tree.with("roster.csv", form.save(SHEETS.get(platform), "", ""));

            Finished grade = fill("--column", "battleship");

            assertThat(tree.path("up.csv"))
                    .as("%s", form)
                    .hasBinaryContent(form.save(SHEETS.get(platform), "10", "6.67"));
            assertThat(grade.out())
                    .contains("2 students got points out of 10")
                    .containsPattern("Left as they were, .*:\n.*Young")
                    .doesNotContain("WARNING");
        }
    }

    @Test
    void noMatchIsGuessedAndNoCellGetsASilentZero() throws Exception {
        String roster = "Name,Lab\nLi Wei,1\nWei Li,2\nAnn Adams,3\nBo Baker,4\nCai Chen,\n";
        tree.with("roster.csv", roster).withEmpty("class/Bo Baker.pdf");
        Stream.of("li wei", "Ann Adams", "adams_ann", "Stranger", "chen-cai")
                .forEach(name -> student(name, "echo Hit"));

        Finished grade = fill("--column", "Lab");

        assertThat(tree.read("up.csv")).isEqualTo(roster.replace("Chen,", "Chen,0"));
        assertThat(grade.out())
                .contains(
                        "li wei (points: 0): ambiguous, as it fits rows 2",
                        "row 4 also fits adams_ann",
                        "Stranger (points: 0): no row",
                        "with no score:\n    Bo Baker");
    }

    @Test
    void aColumnMustBeNamedPlainlyBeforeAnyWorkIsDone() throws Exception {
        student("ann", "echo Miss");
        tree.with("roster.csv", "Name,Lab 1,Lab 10 [Total Pts: 20]\nann,,\n");

        assertThat(fill("--column", "Lab").err()).contains("fits 2 columns");
        assertThat(fill("--column", "Exam").err()).contains("there are 'Lab 1'");
        assertThat(fill().code()).isEqualTo(2);
        assertThat(tree.path("up.csv")).doesNotExist();
        assertThat(grade(
                                "--submissions",
                                "class",
                                "--roster",
                                "roster.csv",
                                "--column",
                                "Lab 1",
                                "--gradebook",
                                "roster.csv")
                        .err())
                .contains("would overwrite");
        assertThat(fill("--column", "Lab 10", "--points", "10").out()).contains("is out of 20, but --points is 10");
        fill("--column", "Lab 1");
        assertThat(tree.read("up.csv")).endsWith("ann,66.67,\n");
    }

    @Test
    void thePlainSheetKeepsAccentsAndFormulasAsText() throws Exception {
        tree.with("class/=1+1_LATE_11_1_a.sh", RIGHT).withEmpty("class/peña_12_text.html");

        grade("--submissions", "class", "--gradebook", "up.csv", "--points", "1.5");

        assertThat(tree.read("up.csv"))
                .isEqualTo("\uFEFFname,id,points,late,worst\r\n'=1+1,11,1,yes,WA\r\npeña,12,,no,REVIEW\r\n");
    }

    @Test
    void marksAreReplacedOnlyOnRequestAndAWorkbooksNameIsRefused() throws Exception {
        student("ann", "echo Miss");
        tree.with("roster.csv", "Name,Lab (max 3)\nann,1\n");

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

    @Test
    void aNamesakeWithAnotherIdAndANoteBesideTheSheetChangeNothing() throws Exception {
        String sheet = "Student,ID,Battleship\n\"Adams, Ann\",11,9,extension granted\n";
        tree.with("class/adamsann_22_1_a.sh", WRONG).with("roster.csv", sheet);

        Finished grade = grade(
                "--submissions", "class", "--roster", "roster.csv", "--column", "Battleship", "--gradebook", "up.csv");

        assertThat(grade.out()).contains("row 2 has this name, but another id");
        assertThat(tree.read("up.csv")).isEqualTo(sheet);
    }
}
