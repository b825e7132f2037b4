package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.program.process.Executables;
import battleship.support.Archives;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GradeIT extends EndToEnd {

    @Test
    void theProjectsOwnCasesPass() throws Exception {
        Finished grade = launch("grade", PROJECT + "/inputs", "--json", "r.json");

        assertThat(grade.code()).isZero();
        assertThat(grade.out()).matches("(\\d\\d) of \\1 cases passed \\(.* s\\)\n");
        assertThat(grade.err()).isEmpty();
        assertThat(json("r.json").findValuesAsText("case")).contains("solo/edges", "sonar/catalan");
    }

    @Test
    void gradesAZipAndLeavesNothingBehind() throws Exception {
        tree.withZip("t.zip", "input/input00.txt", ONE_MISS, "output/output00.txt", MISS);

        assertThat(shell("mkdir tmp; JAVA_OPTS=-Djava.io.tmpdir=tmp $B grade t.zip")
                        .out())
                .startsWith("1 of 1 case passed");
        assertThat(tree.path("tmp")).isEmptyDirectory();
    }

    @Test
    void largeOutputsDoNotPileUpWhileTheyWaitToBeJudged() throws Exception {
        for (int i = 0; i < 20; i++) {
            tree.with("t/" + i + ".in", ONE_MISS);
        }
        student("floods", "yes x | head -c 2000000");

        assertThat(shell("JAVA_OPTS=-Xmx40m $B grade t --submissions class -j2 --time-limit 20s")
                        .out())
                .contains("0 of 20 runs passed, 20 wrong");
    }

    @Test
    void namesWorkUnderLangCAndStayText() throws Exception {
        tree.with("a.in", ONE_MISS).with("a.out", MISS);

        Finished grade = shell("""
                e=$(printf 'pr\\303\\263ba 1'); mkdir "$e"; cp a.in "$e/$e.in"; cp a.out "$e/$e.out"
                cp a.in "$e/$(printf 'x\\033[2J').in"
                LC_ALL=C $B grade "$e"; LC_ALL=xx_XX.UTF-8 $B grade "$e/$e.in"; rm -r "$e"
                """);

        assertThat(grade.out())
                .contains("1 of 2 cases passed", "1 of 1 case passed", "próba 1/x<U+001B>[2J.in")
                .doesNotContain("\u001B");
    }

    @Test
    void colourFollowsTheTerminalAndNoColor() throws Exception {
        tree.with("t/a.in", ONE_MISS).with("t/a.out", MISS);
        String onTerminal = "TERM=xterm JAVA_OPTS=-Dbattleship.terminals=012 $B grade t";

        assertThat(shell("NO_COLOR= " + onTerminal).out()).startsWith("\u001B[32m1 of 1");
        assertThat(shell("NO_COLOR=1 " + onTerminal).out()).startsWith("1 of 1");
    }

    @Test
    void spacesAndAccentsWorkUnderLangC() throws Exception {
        needs("gcc");
        tree.with("t/a.in", ONE_MISS)
                .with("a.c", "#include <stdio.h>\nint main() { puts(\"Miss\"); }")
                .with("a.sh", "echo Miss");

        Finished grade = shell("""
                e=$(printf 'Ren\\303\\251e x'); mkdir "$e"; cp a.c "$e/$e.c"; export LC_ALL=C
                $B grade t --submissions "$e"; cp a.sh "$e"; $B grade t --program "sh '$e/a.sh' | cat"; rm -r "$e"
                """);

        assertThat(grade.out()).contains("Renée x", "1 of 1 run passed", "1 of 1 case passed");
    }

    @Test
    void aMissingCompilerOrCommandIsNoStudentsFault() throws Exception {
        tree.with("t/a.in", ONE_MISS).with("class/ada.cc", "int main() {}");
        ProcessBuilder withoutTools = new ProcessBuilder(
                        Executables.find("java").orElseThrow().toString(),
                        "-jar",
                        PROJECT + "/target/battleship.jar",
                        "grade",
                        "t",
                        "--submissions",
                        "class",
                        "--sandbox",
                        "off",
                        "--csv",
                        "r.csv")
                .directory(tree.root().toFile());
        withoutTools.environment().put("PATH", tree.path("t").toString());

        Finished grade = finish(withoutTools, "");

        assertThat(grade.code()).isEqualTo(2);
        assertThat(grade.err()).contains("class/ada.cc: needs g++", "apt install g++");
        assertThat(tree.path("r.csv")).doesNotExist();
        assertThat(grade("--program", "pyton3 mine.py"))
                .isEqualTo(new Finished(2, "", "pyton3: no such file, and no such command\n"));
    }

    @Test
    void aCanvasDownloadOf300StudentsFitsASmallHeap() throws Exception {
        byte[] report = new byte[1 << 20];
        List<Object> download =
                new ArrayList<>(List.of("bomb_999_999_a.zip", Archives.claiming(1 << 30, Archives.zip("a.sh", RIGHT))));
        byte[] project = Archives.zip("a.sh", RIGHT, "report.pdf", report);
        for (int id = 1; id < 300; id++) {
            download.addAll(List.of("student_" + id + "_" + id + "_work.zip", project));
        }
        tree.with("t/1.in", ONE_MISS).with("d.zip", Archives.zip(download.toArray()));

        Finished grade = shell("JAVA_OPTS=-Xmx256m $B grade t --submissions d.zip");

        assertThat(grade.out())
                .contains("a Canvas download with 300 students", "299 of 300 runs passed, 1 left for review");
    }
}
