package battleship.program.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.program.submission.Student;
import battleship.program.submission.Submission;
import battleship.program.submission.Upload;
import battleship.support.Archives;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            peñanúria_101_5001_main.py                                   | peñanúria 101 false [main.py]
            _101_5001_main.py                                            | 101 101 false [main.py]
            _LATE_101_link.html                                          | 101 101 true [_LATE_101_link.html]
            LATE_anon_aB3x9_5001_main.py                                 | anon_aB3x9 anon_aB3x9 true [main.py]
            team_1_101_5001_main.py                                      | team_1 101 false [main.py]
            team_1_LATE_101_5001_main.py                                 | team_1 101 true [main.py]
            team_1_101_text.html                                         | team_1 101 false [team_1_101_text.html]
            ann_42_5001_1_main.py                                        | ann 42 false [1_main.py]
            ann_101_5001_2026001_main.py                                 | ann 101 false [2026001_main.py]
            ann_101_5001_lab_question_1_2_a.py                           | ann 101 false [lab_question_1_2_a.py]
            ann_101_5001_main-1-2.py.txt                                 | ann 101 false [main.py.txt]
            ann_101_5001_main-0b9f1c2e-77aa-4c1d-9e3f-5a6b7c8d9123.py    | ann 101 false [main.py]
            alder_ann101_question_7_5001_main-1.py                       | alder_ann 101 null [main.py]
            Ann Alder_11_assignsubmission_file_main.py                   | Ann Alder 11 null [main.py]
            Ann Alder_11__assignsubmission_file_main.py                  | Ann Alder 11 null [main.py]
            Default group_assignsubmission_file_main.py                  | Default group null null [main.py]
            _11_assignsubmission_file_main.py                            | _11 11 null [main.py]
            1-9 - Ann - Marie - 2026年10月5日 2126 - main.py              | Ann - Marie 1 null [main.py]
            """)
    void everyFormOfANameIsRead(String file, String expected) throws IOException {
        assertThat(read(file)).containsExactly(expected);
    }

    @Test
    void membersOfACanvasTeamWhoAreGradedApartShareAnAttachment() throws IOException {
        assertThat(read("ann_101_5001_a.py", "bo_102_5001_a.py"))
                .containsExactly("ann 101 false [a.py]", "bo 102 false [a.py]");
    }

    @Test
    void aTeamsOtherFilesShowWhereItsNameEnds() throws IOException {
        assertThat(read("cs_2026_101_5001_a.py", "cs_2026_101_5002_b.py", "bo_7_51_1_a.py", "bo_7_52_b.py"))
                .containsExactly("bo 7 false [b.py, 1_a.py]", "cs_2026 101 false [b.py, a.py]");
    }

    @Test
    void oneLateFileMakesTheSubmissionLate() throws IOException {
        assertThat(read("ann_101_5001_a.py", "ann_LATE_101_5001_a.py", "ann_LATE_101_5002_b.py"))
                .containsExactly("ann 101 true [b.py, a.py]");
    }

    @Test
    void whatWasAddedToADownloadIsNoStudentOfIt() throws IOException {
        Download download = download("ann_1_11_hw.zip", "ann_1_11_hw/a.py", "bo_2_21_a.py", "rubric.pdf", "model.py");

        assertThat(download.description()).isEqualTo("a Canvas download with 2 students, and added to it: model");
        assertThat(warnings).singleElement().asString().contains("skipped rubric.pdf");
    }

    @Test
    void brightspaceUploadsAreOrderedInAnyLanguage() throws IOException {
        String ann = "1-9 - Ann - ";
        Download download = download(
                ann + "30. Mai 2026 2359 - a.py",
                ann + "1 de dic. de 2026 1201 a. m. - c.py",
                ann + "1 août 2026 9 h 05 - b.py");

        assertThat(download.submissions().get(0).uploads().stream()
                        .sorted(Comparator.comparingLong(Upload::order))
                        .map(Upload::name))
                .containsExactly("a.py", "b.py", "c.py");
        assertThatThrownBy(() -> download(ann + "1 Xyzzy 2026 900 - d.py"))
                .hasMessageContaining("cannot tell which upload is the last");
    }

    @Test
    void aStudentWhoseEntryIsALinkOrAnEmptyFolderHasARow() throws IOException {
        Object[] entries = {
            "ann.py", "1", "bo.py", new Archives.Link("ann.py"), "cy/a.py", new Archives.Link("../ann.py"), "di/", ""
        };
        Tree tree = new Tree(folder).with("d.tar", Archives.tar(entries)).with("d.zip", Archives.zip(entries));

        for (String archive : List.of("d.tar", "d.zip")) {
            List<Submission> found =
                    Download.at(tree.path(archive), warnings::add).submissions();

            assertThat(found).map(Submission::name).containsExactly("ann", "bo", "cy", "di");
            assertThat(found.get(1).uploads().get(0).path()).isEmptyDirectory();
        }
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("bo.py is a link"));
    }

    private List<String> read(String... files) throws IOException {
        return download(files).submissions().stream()
                .map(submission -> {
                    Student student = submission.student();
                    return student.name() + " " + student.id() + " " + student.late() + " "
                            + submission.uploads().stream().map(Upload::name).toList();
                })
                .toList();
    }

    private Download download(String... files) throws IOException {
        new Tree(folder).withEmpty(files);
        return Download.at(folder, warnings::add);
    }
}
