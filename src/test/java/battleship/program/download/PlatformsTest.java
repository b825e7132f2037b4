package battleship.program.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import battleship.program.build.SourceFiles;
import battleship.program.submission.Candidates;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.support.Downloads;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From each platform's download to each student's program. */
class PlatformsTest {
    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @Test
    void canvasGivesEachStudentTheirFilesUnderTheOriginalNames() throws IOException {
        Downloads canvas = Downloads.zipped(
                tree,
                "adamsann_1001_50001_main-1.py",
                "import words",
                "adamsann_1001_50002_words-2.py",
                "",
                "bakerbo_LATE_1002_50003_run.py",
                "first",
                "bakerbo_LATE_1002_50009_run-1.py",
                "again");

        assertThat(canvas.candidatesOf("adamsann").files()).containsExactly("main.py", "words.py");
        assertThat(canvas.programs())
                .containsExactly("adamsann: main.py holds import words", "bakerbo: run.py holds again");
    }

    @Test
    void aNumberStaysOnlyWhereTheCodeUsesIt() throws IOException {
        tree.with("d/ann_1_11_main.py", "import game")
                .with("d/ann_1_12_game-1.py", "")
                .with("d/ann_1_13_README.md", "See game-1.py")
                .with("d/bo_2_21_main.py", "print(open('word-%d.txt' % 1).read())")
                .with("d/bo_2_22_word-1.txt", "Miss");
        Downloads canvas = Downloads.at(tree, "d");

        assertThat(canvas.candidatesOf("ann").files()).containsExactly("README.md", "game.py", "main.py");
        assertThat(canvas.candidatesOf("bo").programs().get(0).source().plan().data())
                .containsOnlyKeys("word-1.txt");
    }

    @Test
    void namesThatOnlyLookLikeCanvasKeepTheirRows() throws IOException {
        assertThat(Downloads.zipped(tree, "hw_2026_10_ann.py", "1", "hw_2026_10_bo.py", "2")
                        .programs())
                .containsExactly(
                        "hw_2026_10_ann: hw_2026_10_ann.py holds 1", "hw_2026_10_bo: hw_2026_10_bo.py holds 2");
    }

    @Test
    void moodleMayBeFoldersOrFlatAndItsNamesAreComposed() throws IOException {
        Downloads moodle = Downloads.zipped(
                tree,
                "Nu\u0301ria Pen\u0303a_11_assignsubmission_file_/a.py",
                "1",
                "Nu\u0301ria Pen\u0303a_11_assignsubmission_onlinetext_/onlinetext.html",
                "see the file",
                "John Q. Public Jr._12_assignsubmission_file_a.py",
                "2",
                "Li Wei_13_assignsubmission_file/a.py",
                "3",
                "Li Wei_14_assignsubmission_file/a.py",
                "4");

        assertThat(moodle.download().description()).isEqualTo("a Moodle download with 4 students");
        assertThat(moodle.programs())
                .containsExactly(
                        "John Q. Public Jr.: a.py holds 2",
                        "Li Wei (13): a.py holds 3",
                        "Li Wei (14): a.py holds 4",
                        "Núria Peña: a.py holds 1");
    }

    @Test
    void aDownloadWithOneStudentIsOneStudent() throws IOException {
        String folder = "Ann Adams_11_assignsubmission_file_/";

        assertThat(Downloads.zipped(tree, folder + "a.py", "1", folder + "notes.txt", "")
                        .programs())
                .containsExactly("Ann Adams: a.py holds 1");
    }

    @Test
    void blackboardCountsTheLastAttemptAndReadsItsReceipt() throws IOException {
        String first = "d/Lab_2_a_adams_attempt_2026-10-05-23-41-07";
        String last = "Lab_2_a_adams_attempt_2026-10-06-08-00-00";
        String name = "Name: Ann Adams (a_adams)\r\n";
        tree.with(first + ".txt", name)
                .with(first + "_first.py", "the first")
                .with(
                        "d/" + last + ".txt",
                        name + "Files:\r\n\tOriginal filename: my game.py\r\n\tFilename: " + last + "_my20game.py\r\n")
                .with("d/" + last + "_my20game.py", "last");
        Downloads blackboard = Downloads.at(tree, "d");

        assertThat(blackboard.download().description()).isEqualTo("a Blackboard download with 1 student");
        assertThat(blackboard.students()).map(Student::id).containsExactly("a_adams");
        assertThat(blackboard.programs()).containsExactly("Ann Adams: my game.py holds last");
    }

    @Test
    void brightspaceOrdersUploadsByTimeAndNotByName() throws IOException {
        tree.withEmpty("d/index.html", "d/1-9 - Ann Adams - Oct 6, 2026 100 PM/report.pdf")
                .with("d/1-9 - Ann Adams - Oct 5, 2026 926 AM/a.py", "morning")
                .with("d/1-9 - Ann Adams - Oct 5, 2026 1205 PM/b.py", "noon")
                .with("d/2-9 - Bo Baker - Sep 30, 2026 1149 PM - a.py", "September")
                .with("d/2-9 - Bo Baker - Oct 1, 2026 1201 AM - a.py", "October")
                .with("d/3-9 - Cai Chen - Oct 1, 2026 900 AM - game.py", "game")
                .with("d/3-9 - Cai Chen - Oct 2, 2026 900 AM - make_board.py", "tool")
                .with("d/4-9 - Di Dunn - Oct 1, 2026 900 AM/hw/a.py", "open('word.txt')")
                .with("d/4-9 - Di Dunn - Oct 1, 2026 900 AM/hw/word.txt", "Hit")
                .with("d/4-9 - Di Dunn - Oct 2, 2026 900 AM/word.txt", "Miss");
        Downloads brightspace = Downloads.at(tree, "d");

        assertThat(brightspace.download().description()).isEqualTo("a Brightspace download with 4 students");
        assertThat(brightspace.warnings()).isEmpty();
        assertThat(brightspace.programs())
                .containsExactly(
                        "Ann Adams: b.py holds noon",
                        "Bo Baker: a.py holds October",
                        "Cai Chen: make_board.py holds tool",
                        "Di Dunn: hw/a.py holds open('word.txt')");
        assertThat(brightspace.candidatesOf("Cai Chen").setAside())
                .singleElement()
                .matches(Candidates.Candidate::earlierUpload);
        SourceFiles di = brightspace.candidatesOf("Di Dunn").programs().get(0).source();
        assertThat(di.folder().resolve(di.plan().data().get("word.txt"))).hasContent("Miss");
    }

    @Test
    void gradescopeNamesEveryMemberOfAGroup() throws IOException {
        Downloads gradescope =
                Downloads.zipped(tree, "export/submission_7/a.py", "1", "export/submission_metadata.yml", """
            ---
            submission_7:
              :submitters:
              - :name: Ann Adams
                :sid: '007'
              - :name: Bo Baker
                :sid:
                :email: bo@example.edu
              :created_at: !ruby/object:ActiveSupport::TimeWithZone
                utc: 2026-10-05 21:41:07 Z
            """);

        assertThat(gradescope.download().description()).isEqualTo("a Gradescope download with 2 students");
        assertThat(gradescope.programs()).containsExactly("Ann Adams: a.py holds 1", "Bo Baker: a.py holds 1");
        assertThat(gradescope.students()).map(Student::id).containsExactly("007", "bo@example.edu");
    }

    @Test
    void classroomClonesAreKnownByTheirLogins() throws IOException {
        tree.withEmpty("lab-2-submissions/lab-2-ann-a/a.py", "lab-2-submissions/lab-2-ann-b/a.py");
        Downloads classroom = Downloads.at(tree, "lab-2-submissions");

        assertThat(classroom.download().description()).startsWith("a GitHub Classroom download");
        assertThat(classroom.students())
                .map(Student::name, Student::id)
                .containsExactly(tuple("lab-2-ann-a", "ann-a"), tuple("lab-2-ann-b", "ann-b"));
    }

    @Test
    void aReportBesideAProgramIsNoSecondStudent() throws IOException {
        Downloads plain = Downloads.zipped(tree, "ann.py", "1", "ann.pdf", "", "ann_report.docx", "");

        assertThat(plain.download().platform()).isEqualTo(Platform.NONE);
        assertThat(plain.programs()).containsExactly("ann: ann.py holds 1");
    }
}
