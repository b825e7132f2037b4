package battleship.cli;

import static battleship.support.Archives.zip;
import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import battleship.support.Archives;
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
    void whatCannotBeJudgedHasNoScoreAndEndsTheSummary() throws Exception {
        tree.with("class/1-9 - Cai - Oct 1, 2026 900 AM - game.sh", RIGHT)
                .with("class/1-9 - Cai - Oct 2, 2026 900 AM - make_board.sh", WRONG)
                .with("class/bomb.zip", Archives.claiming(300 << 20, zip("a.sh", RIGHT)))
                .with("class/2-9 - Fine - Oct 1, 2026 900 AM - a.sh", RIGHT)
                .withEmpty("class/sharp/Program.cs")
                .with("class/sharp/helper.sh", WRONG);

        Finished grade = grade("--submissions", "class", "--csv", "r.csv");

        assertThat(grade.code()).isEqualTo(1);
        assertThat(tree.read("r.csv"))
                .contains("Fine,100.0,1,1,AC", "bomb,,0,0,REVIEW", "Cai,,0,0,REVIEW", "sharp,,0,0,REVIEW");
        assertThat(grade.out())
                .containsSubsequence(
                        "3 students need a look",
                        "past the limit of 256 MiB",
                        "Program.cs: no known language",
                        "files: Program.cs");
    }

    private Finished download(Object... namesAndContents) throws Exception {
        tree.with("d.zip", zip(namesAndContents));
        return grade("--submissions", "d.zip", "--time-limit", "20s");
    }
}
