package battleship.cli;

import static battleship.support.Tools.needs;
import static battleship.support.Tools.needsSandbox;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContainmentTest extends InProcess {

    @BeforeEach
    void oneCase() {
        needs("bwrap", "setsid");
        tree.with("t/a.in", ONE_MISS).with("t/a.out", MISS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void noProcessOutlivesAnExitOrATimeOut(String sandbox) throws Exception {
        needsSandbox(sandbox);
        student("exits", children() + "echo Miss");
        student("hangs", children() + "wait");

        grade("--submissions", "class", "--sandbox", sandbox, "--time-limit", "1s");

        assertThat(verdicts()).containsExactly(entry("exits", "AC"), entry("hangs", "TLE"));
        assertThat(sleepers()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void theSandboxStopsWhatAnUnconfinedProgramCanDo(String sandbox) throws Exception {
        needsSandbox(sandbox);
        needs("python3", "gcc");
        try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            tree.with(
                    "class/connects.py",
                    "import socket\nsocket.create_connection(('127.0.0.1', " + server.getLocalPort()
                            + "))\nprint('Miss')\n");
            tree.with(
                    "class/includes-key.c",
                    "#include <stdio.h>\n#define Miss puts(\"Miss\");\nint main() {\n#include \"" + tree.path("t/a.out")
                            + "\"\n}");
            student("reads-key", "cat " + tree.path("t/a.out"));
            student("reads-classmate", "sh " + tree.path("class/uses-scratch.sh"));
            student("uses-scratch", "[ -z \"$(ls)\" ] && echo Miss > note && cat note");
            student("writes-outside", "touch " + tree.path("trace") + " && echo Miss");

            grade("--submissions", "class", "--sandbox", sandbox, "--time-limit", "20s");
            assertThat(verdicts())
                    .isEqualTo(Map.of(
                            "connects",
                            "RE",
                            "includes-key",
                            "CE",
                            "reads-key",
                            "RE",
                            "reads-classmate",
                            "RE",
                            "uses-scratch",
                            "AC",
                            "writes-outside",
                            "RE"));
            assertThat(tree.path("trace")).doesNotExist();

            grade("--submissions", "class", "--sandbox", "off", "--time-limit", "20s");
            assertThat(verdicts().values()).containsOnly("AC");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void lockFilesWork(String sandbox) throws Exception {
        needsSandbox(sandbox);
        needs("python3");
        tree.with("class/locks.py", "import multiprocessing\nmultiprocessing.Lock()\nprint('Miss')");
        grade("--submissions", "class", "--sandbox", sandbox, "--time-limit", "20s");

        assertThat(verdicts()).containsExactly(entry("locks", "AC"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void aLinkInASubmissionIsNotFollowed(String sandbox) throws Exception {
        needsSandbox(sandbox);
        tree.with("class/ada/run", "#!/bin/sh\ncat ${0%/*}/key\n").withLink("class/ada/key", "../../t/a.out");

        grade("--submissions", "class", "--sandbox", sandbox);

        assertThat(verdicts()).containsExactly(entry("ada", "RE"));
    }

    @Test
    void aFailureThatOnlyLandlockMayHaveCausedCostsNoPoints() throws Exception {
        needsSandbox("landlock");
        student("needs", "mkdir /tmp/" + longTime + " && echo Miss || echo Hit");
        student("tries", "mkdir /tmp/" + longTime + "; echo Miss");
        student("wrong", "echo Hit");

        Finished grade =
                grade("--submissions class --sandbox landlock --junit r.xml --html r.html --feedback p".split(" "));

        assertThat(verdicts()).isEqualTo(Map.of("needs", "JE", "tries", "AC", "wrong", "WA"));
        assertThat(grade.out()).contains("restricts files in /tmp; grade it with bubblewrap", "sandbox: landlock");
        assertThat(json("r.json").at("/summary/sandbox").asText()).isEqualTo("landlock");
        assertThat(List.of(tree.read("r.xml"), tree.read("r.html"), tree.read("p/wrong.html")))
                .allMatch(report -> report.contains("landlock"));
    }

    @Test
    void timeOutsCostOnlyTheirOwnCasesUnlessLessIsAskedFor() throws Exception {
        for (String name : List.of("1", "2", "3", "4")) {
            tree.with("t/" + name + ".in", "3\n1\nattack 2 0 0\n");
        }
        student("hangs", "if grep -q 'attack 2'; then sleep " + longTime + "; fi; echo Miss");

        grade("--submissions", "class", "--time-limit", "200ms");
        assertThat(verdicts()).containsExactly(entry("hangs", "TLE TLE TLE TLE AC"));

        grade("--submissions", "class", "--time-limit", "200ms", "--max-timeouts", "1");
        assertThat(verdicts()).containsExactly(entry("hangs", "TLE" + " SKIPPED".repeat(4)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void memoryIsSummedOverTheTreeAndProcessesAreCounted(String sandbox) throws Exception {
        needsSandbox(sandbox);
        needs("python3");
        tree.with(
                "class/forks.py", "import os, time\nos.fork(); os.fork()\nhoard = b'x' * (30 << 20)\ntime.sleep(60)\n");
        grade("--submissions", "class", "--memory-limit", "80m", "--sandbox", sandbox, "--time-limit", "30s");
        assertThat(verdicts()).containsExactly(entry("forks", "MLE"));

        student("swarm", "for i in $(seq 300); do sleep " + longTime + " & done; wait");
        assertThat(grade("--program", "class/swarm.sh", "--sandbox", sandbox, "--time-limit", "30s")
                        .out())
                .contains("more than 256 processes");
    }
}
