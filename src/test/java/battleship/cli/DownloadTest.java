package battleship.cli;

import static battleship.support.Archives.gzip;
import static battleship.support.Archives.tar;
import static battleship.support.Archives.zip;
import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.support.Archives;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DownloadTest extends InProcess {
    @BeforeEach
    void oneCase() {
        tree.with("t/a.in", ONE_MISS);
    }

    @Test
    void canvasGivesEachStudentTheirFilesUnderTheOriginalNames() throws Exception {
        needs("python3");
        Finished grade = download(
                "adamsann_1001_50001_main-1.py", "import words\nprint(words.MISS)",
                "adamsann_1001_50002_words-2.py", "MISS = 'Miss'",
                "bakerbo_LATE_1002_50003_run.sh", WRONG,
                "bakerbo_LATE_1002_50009_run-1.sh", RIGHT,
                "bakerbo_LATE_1002_50004_report.pdf", "%PDF",
                "chencai_1003_text.html", "<p>I was ill</p>");

        assertThat(grade.out())
                .startsWith("d.zip: a Canvas download with 3 students")
                .endsWith("chencai: it is a text entry or a link, with no file\n    files: chencai_1003_text.html\n");
        assertThat(grade.code()).isEqualTo(1);
        assertThat(verdicts())
                .containsExactly(entry("adamsann", "AC"), entry("bakerbo", "AC"), entry("chencai", "REVIEW"));
        assertThat(each("id").values()).containsExactly("1001", "1002", "1003");
        assertThat(each("late").values()).containsExactly("false", "true", "false");
        assertThat(each("entry").values()).containsExactly("main.py", "run.sh", "");
        assertThat(each("language").values()).containsExactly("python", "executable", "");
    }

    @Test
    void aNumberStaysOnlyWhereTheCodeUsesIt() throws Exception {
        needs("python3");
        download(
                "ann_1_11_main.py",
                "import game",
                "ann_1_12_game-1.py",
                "print('Miss')",
                "ann_1_13_README.md",
                "See game-1.py",
                "bo_2_21_main.py",
                "print(open('word-%d.txt' % 1).read())",
                "bo_2_22_word-1.txt",
                "Miss");

        assertAllPass("ann", "bo");
        assertThat(json("r.json").at("/summary/submissions/0/files").toString()).contains("game.py");
    }

    @Test
    void namesThatOnlyLookLikeCanvasKeepTheirRows() throws Exception {
        download("hw_2026_10_ann.sh", RIGHT, "hw_2026_10_bo.sh", RIGHT);

        assertAllPass("hw_2026_10_ann", "hw_2026_10_bo");
    }

    @Test
    void moodleMayBeFoldersOrFlatAndItsNamesAreComposed() throws Exception {
        Finished grade = download(
                "Nu\u0301ria Pen\u0303a_11_assignsubmission_file_/a.sh", RIGHT,
                "Nu\u0301ria Pen\u0303a_11_assignsubmission_onlinetext_/onlinetext.html", "see the file",
                "John Q. Public Jr._12_assignsubmission_file_a.sh", RIGHT,
                "Li Wei_13_assignsubmission_file/a.sh", RIGHT,
                "Li Wei_14_assignsubmission_file/a.sh", RIGHT);

        assertThat(grade.out()).contains("a Moodle download with 4 students");
        assertAllPass("Núria Peña", "John Q. Public Jr.", "Li Wei (13)", "Li Wei (14)");
    }

    @Test
    void aDownloadWithOneStudentIsOneStudent() throws Exception {
        download(
                "Ann Adams_11_assignsubmission_file_/a.sh", RIGHT, "Ann Adams_11_assignsubmission_file_/notes.txt", "");

        assertAllPass("Ann Adams");
    }

    @Test
    void blackboardCountsTheLastAttemptAndReadsItsReceipt() throws Exception {
        String first = "Lab_2_a_adams_attempt_2026-10-05-23-41-07";
        String last = "Lab_2_a_adams_attempt_2026-10-06-08-00-00";
        Finished grade = download(
                first + ".txt",
                "Name: Ann Adams (a_adams)\r\n",
                first + "_first.sh",
                RIGHT,
                last + ".txt",
                "Name: Ann Adams (a_adams)\r\nFiles:\r\n\tOriginal filename: my game.sh\r\n\tFilename: " + last
                        + "_my20game.sh\r\n",
                last + "_my20game.sh",
                WRONG);

        assertThat(grade.out()).contains("a Blackboard download with 1 student");
        assertThat(verdicts()).containsExactly(entry("Ann Adams", "WA"));
        assertThat(each("id")).containsValue("a_adams");
        assertThat(each("entry")).containsValue("my game.sh");
    }

    @Test
    void brightspaceOrdersUploadsByTimeAndNotByName() throws Exception {
        Finished grade = download(
                "index.html",
                "",
                "1-9 - Ann Adams - Oct 5, 2026 926 AM/a.sh",
                WRONG,
                "1-9 - Ann Adams - Oct 5, 2026 1205 PM/b.sh",
                RIGHT,
                "1-9 - Ann Adams - Oct 6, 2026 100 PM/report.pdf",
                "",
                "2-9 - Bo Baker - Sep 30, 2026 1149 PM - a.sh",
                RIGHT,
                "2-9 - Bo Baker - Oct 1, 2026 1201 AM - a.sh",
                WRONG,
                "3-9 - Cai Chen - Oct 1, 2026 900 AM - game.sh",
                RIGHT,
                "3-9 - Cai Chen - Oct 2, 2026 900 AM - make_board.sh",
                "#!/bin/sh\necho 3 3",
                "4-9 - Di Dunn - Oct 1, 2026 900 AM/hw/a.sh",
                "#!/bin/sh\ncat 'word.txt'",
                "4-9 - Di Dunn - Oct 1, 2026 900 AM/hw/word.txt",
                "Hit",
                "4-9 - Di Dunn - Oct 2, 2026 900 AM/word.txt",
                MISS);

        assertThat(grade.out()).contains("a Brightspace download with 4 students");
        assertThat(grade.err()).doesNotContain("index.html");
        assertThat(verdicts())
                .containsExactly(
                        entry("Ann Adams", "AC"),
                        entry("Bo Baker", "WA"),
                        entry("Cai Chen", "REVIEW"),
                        entry("Di Dunn", "AC"));
    }

    @Test
    void gradescopeNamesEveryMemberOfAGroup() throws Exception {
        Finished grade = download("export/submission_7/a.sh", RIGHT, "export/submission_metadata.yml", """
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

        assertThat(grade.out()).contains("a Gradescope download with 2 students");
        assertAllPass("Ann Adams", "Bo Baker");
        assertThat(each("id").values()).containsExactly("007", "bo@example.edu");
    }

    @Test
    void classroomClonesAreKnownByTheirLogins() throws Exception {
        tree.with("lab-2-submissions/lab-2-ann-a/a.sh", RIGHT).with("lab-2-submissions/lab-2-ann-b/a.sh", RIGHT);

        assertThat(grade("--submissions", "lab-2-submissions").out()).contains("a GitHub Classroom download");
        assertThat(each("id")).containsExactly(entry("lab-2-ann-a", "ann-a"), entry("lab-2-ann-b", "ann-b"));
    }

    @Test
    void archivesOfEveryKindAreUnpackedAndAReportIsNoSecondStudent() throws Exception {
        Finished grade = download(
                "ann.sh",
                RIGHT,
                "ann.pdf",
                "",
                "ann_report.docx",
                "",
                "bo.tar",
                tar("./a.sh", RIGHT),
                "cai.tar.gz",
                gzip(tar("work/a.sh", RIGHT)),
                "dan.zip",
                zip("notes.txt", "", "inner.tgz", gzip(tar("deep.zip", zip("a.sh", RIGHT)))),
                "eve.zip",
                gzip(tar("a.sh", RIGHT)));

        assertAllPass("ann", "bo", "cai", "dan", "eve");
        assertThat(grade.out()).doesNotContain("download");
    }

    @Test
    void whatCannotBeJudgedHasNoScoreAndEndsTheSummary() throws Exception {
        byte[] whole = gzip(tar("a.sh", RIGHT));
        tree.with("class/bomb.zip", Archives.claiming(300 << 20, zip("a.sh", RIGHT)))
                .with("class/cut.tar.gz", Arrays.copyOf(whole, whole.length / 2))
                .with("class/escapes.zip", zip("../a.sh", RIGHT))
                .with("class/fine.sh", RIGHT)
                .withEmpty("class/packed.rar", "class/sharp/Program.cs")
                .with("class/sharp/helper.sh", WRONG);

        Finished grade = grade("--submissions", "class", "--csv", "r.csv");

        assertThat(grade.code()).isEqualTo(1);
        assertThat(tree.read("r.csv")).contains("fine,100.0,1,1,AC", "bomb,,0,0,REVIEW", "sharp,,0,0,REVIEW");
        assertThat(grade.out())
                .containsSubsequence(
                        "5 students need a look",
                        "past the limit of 256 MiB",
                        "cut short",
                        "points outside",
                        "only zip, tar and tar.gz",
                        "Program.cs: no known language",
                        "files: Program.cs");
    }

    private Finished download(Object... namesAndContents) throws Exception {
        tree.with("d.zip", zip(namesAndContents));
        return grade("--submissions", "d.zip", "--time-limit", "20s");
    }
}
