package battleship.cli;

import static battleship.support.Tools.needs;
import static battleship.support.Tools.needsSandbox;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.util.Map;
import java.util.concurrent.TimeUnit;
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
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void noProcessFileOrVerdictOutlivesAnInterruption(String sandbox) throws Exception {
        needsSandbox(sandbox);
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
            assertThat(grader.waitFor(50, TimeUnit.MILLISECONDS)).isFalse();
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
        student("interrupted", "echo $$ > " + tree.path("pid") + "; exit 143");

        // The signal cannot come from a child of the program, which the grader might kill first.
        Finished grade = shell("""
                mkfifo pid
                $B grade t --submissions class --sandbox off &
                read program < pid
                while kill -0 $program; do :; done
                kill -TERM $!; wait $!""");

        assertThat(grade.code()).isEqualTo(143);
        assertThat(grade.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void aCommandSeesItsOwnFolderButNotTheTestsInIt(String sandbox) throws Exception {
        needsSandbox(sandbox);
        tree.with("helper.sh", "echo Miss")
                .with("mine.sh", "cd ${0%/*}; umount t; cat t/a.out; touch trace; . ./helper.sh; echo \"$TOKEN\"");

        Finished grade = shell("TOKEN=secret $B grade t --program 'sh mine.sh' --sandbox " + sandbox);

        assertThat(grade.out()).startsWith("1 of 1 case passed");
        assertThat(tree.path("trace")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void anInterpreterInAHomeFolderStarts(String sandbox) throws Exception {
        needsSandbox(sandbox);
        tree.with("home/.lang/shims/lang", "#!/bin/sh\nexec sh " + tree.path("home/.lang/versions/1") + "\n")
                .with("home/.lang/versions/1", "cat $HOME/private; echo Miss")
                .with("home/private", "private")
                .with("class/ada", "#!/usr/bin/env lang\n");

        Finished grade = shell("chmod +x home/.lang/shims/lang; HOME=$PWD/home PATH=$PWD/home/.lang/shims:$PATH"
                + " $B grade t --submissions class --sandbox " + sandbox);

        assertThat(grade.out()).contains("1 of 1 run passed");
    }

    @Test
    void withoutBubblewrapLandlockServesAndWithNeitherOnlyOneProgramRuns() throws Exception {
        needsSandbox("landlock");
        student("cheats", "cat " + tree.path("t/a.out"));
        String noBubblewrap = withBrokenBubblewrap();
        String neither = noBubblewrap + withoutLandlock() + "$B grade t ";

        Finished confined = shell(noBubblewrap + "$B grade t --submissions class");
        Finished one = shell(neither + "--program class/cheats.sh");
        Finished wholeClass = shell(neither + "--submissions class --json r.json");

        assertThat(confined.out()).contains("0 of 1 run passed", "sandbox: landlock");
        assertThat(one.err()).containsOnlyOnce("programs run unconfined");
        assertThat(one.out()).contains("1 of 1 case passed", "sandbox: none");
        assertThat(wholeClass.code()).isEqualTo(2);
        assertThat(wholeClass.err()).contains("no namespaces here", "Linux 5.13", "--sandbox off");
        assertThat(tree.path("r.json")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void anOrdinaryUsersClassIsConfinedToo(String sandbox) throws Exception {
        needsSandbox(sandbox);
        student("reads-key", "cat " + tree.path("t/a.out"));
        student("overwrites", "echo >> " + tree.path("class/right.sh") + " && echo Miss");
        student("locks-out", "chmod 0 " + tree.path("class/right.sh") + " && echo Miss");
        student("right", children() + "echo echo Miss > own && chmod +x own && ./own > /dev/stdout");

        shell(
                "cp '%s/target/battleship.jar' . && chmod -R a+rwX . && %s '%s/bin/java' -XX:TieredStopAtLevel=1 -jar battleship.jar grade t --submissions class --json r.json --sandbox %s"
                        .formatted(PROJECT, AS_ORDINARY_USER, System.getProperty("java.home"), sandbox));

        assertThat(verdicts())
                .isEqualTo(Map.of("reads-key", "RE", "overwrites", "RE", "locks-out", "RE", "right", "AC"));
        assertThat(sleepers()).isEmpty();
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
