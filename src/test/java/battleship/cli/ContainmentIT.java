package battleship.cli;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContainmentIT extends EndToEnd {

    @BeforeEach
    void oneCase() {
        needs("bwrap", "setsid");
        tree.with("t/a.in", ONE_MISS).with("t/a.out", MISS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"on", "off"})
    void noProcessFileOrVerdictOutlivesAnInterruption(String sandbox) throws Exception {
        student("hangs", children() + "wait");
        Files.createDirectory(tree.path("tmp"));
        ProcessBuilder builder = command(
                        "grade",
                        "t",
                        "--submissions",
                        "class",
                        "--sandbox",
                        sandbox,
                        "--time-limit",
                        "5m",
                        "--json",
                        "tmp/r.json")
                .redirectErrorStream(true)
                .redirectOutput(Redirect.to(tree.path("said").toFile()));
        builder.environment().put("TMPDIR", "tmp");
        Process grader = builder.start();
        while (sleepers().size() < 3) {
            assertThat(grader.isAlive()).isTrue();
        }

        // SIGTERM takes the same way through Java as Ctrl-C, which a background build may have been told to ignore.
        assertThat(tree.path("tmp")).isDirectoryContaining("glob:**/battleship-*");
        grader.destroy();
        grader.waitFor();

        assertThat(sleepers()).isEmpty();
        assertThat(tree.path("tmp")).isEmptyDirectory();
        assertThat(tree.read("said"))
                .doesNotContain("hangs")
                .contains("Interrupted after 0 of 1 run.", "left as it was: tmp/r.json", "--cache");
    }

    @Test
    void aSignalThatReachesTheProgramBeforeTheGraderGivesNoVerdict() throws Exception {
        student("interrupted", "(while kill -0 $$; do :; done; kill -TERM $PPID) & exit 143");

        Finished grade = launch("grade", "t", "--submissions", "class", "--sandbox", "off");

        assertThat(grade.code()).isEqualTo(143);
        assertThat(grade.out()).isEmpty();
    }

    @Test
    void aCommandSeesItsOwnFolderButNotTheTestsInIt() throws Exception {
        tree.with("helper.sh", "echo Miss")
                .with("mine.sh", "cd ${0%/*}; umount t; cat t/a.out; touch trace; . ./helper.sh; echo \"$TOKEN\"");

        Finished grade = shell("TOKEN=secret $B grade t --program 'sh mine.sh' --sandbox on");

        assertThat(grade.out()).startsWith("1 of 1 case passed");
        assertThat(tree.path("trace")).doesNotExist();
    }

    @Test
    void anInterpreterInAHomeFolderStarts() throws Exception {
        tree.with("home/.lang/shims/lang", "#!/bin/sh\nexec sh " + tree.path("home/.lang/versions/1") + "\n")
                .with("home/.lang/versions/1", "cat $HOME/private; echo Miss")
                .with("home/private", "private")
                .with("class/ada", "#!/usr/bin/env lang\n");

        Finished grade = shell("chmod +x home/.lang/shims/lang; HOME=$PWD/home PATH=$PWD/home/.lang/shims:$PATH"
                + " $B grade t --submissions class --sandbox on");

        assertThat(grade.out()).contains("1 of 1 run passed");
    }

    @Test
    void withoutAWorkingSandboxAutoWarnsOnceAndOnRefuses() throws Exception {
        tree.with("bin/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces here' >&2; exit 1\n")
                .with("t/b.in", ONE_MISS);
        String grade = "chmod +x bin/bwrap; PATH=$PWD/bin:$PATH $B grade t --program 'echo Miss' --sandbox ";

        Finished auto = shell(grade + "auto");
        Finished on = shell(grade + "on");

        assertThat(auto.code()).isZero();
        assertThat(auto.err()).containsOnlyOnce("programs run unconfined");
        assertThat(on.code()).isEqualTo(2);
        assertThat(on.err()).contains("no namespaces here");
    }

    @Test
    void aSandboxThatBreaksIsOurFaultAndOneThatIsImitatedIsNot() throws Exception {
        student("imitates", "echo 'nsenter: broken' >&2; exit 1");
        grade("--submissions", "class", "--sandbox", "on");
        assertThat(verdicts()).containsExactly(entry("imitates", "RE"));

        tree.with(
                "bin/nsenter",
                "#!/bin/sh\nmkdir " + tree.path("used") + " 2>&- && exit\necho 'nsenter: broken' >&2; exit 1\n");
        Finished grade = shell("chmod +x bin/nsenter; PATH=$PWD/bin:$PATH $B grade t --submissions class --csv r.csv");
        assertThat(grade.code()).isEqualTo(3);
        assertThat(tree.read("r.csv")).contains("imitates,,0,0,JE,JE");
    }
}
