package battleship.program.sandbox;

import static battleship.support.Tools.needs;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.program.scheduler.RunOutcome;
import battleship.support.Programs;
import battleship.support.Tree;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a submission can reach, from its compiler to its last process. */
class IsolationTest {
    /** A number of seconds that marks this test's {@code sleep} processes. */
    private final String longTime = "600." + Math.abs(UUID.randomUUID().hashCode() / 2);

    private Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @AfterEach
    void endSurvivors() {
        sleepers().forEach(ProcessHandle::destroyForcibly);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void noProcessOutlivesAnExitOrATimeOut(String sandbox) throws IOException {
        // A child, an orphan without the environment, and a daemon in a session of its own.
        String children = "sleep %1$s & (env -i sleep %1$s &); (setsid sleep %1$s &); ".formatted(longTime);
        Programs programs = new Programs(tree)
                .in(sandbox)
                .script("exits", children + "echo Miss")
                .script("hangs", children + "wait");

        assertThat(programs.within(Duration.ofMillis(300)).outputs()).containsExactly("Miss", "OUT_OF_WALL_TIME");
        assertThat(sleepers()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"bubblewrap, failed, CompileError", "landlock, failed, CompileError", "off, Miss, Miss"})
    void aSandboxStopsWhatAnUnconfinedProgramCanDo(String sandbox, String run, String build) throws IOException {
        needs("python3", "gcc");
        Path key = tree.with("t/a.out", "Miss\n").path("t/a.out");
        try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            tree.with(
                            "class/connects.py",
                            "import socket\nsocket.create_connection(('127.0.0.1', " + server.getLocalPort()
                                    + "))\nprint('Miss')\n")
                    .with(
                            "class/includes-key.c",
                            "#include <stdio.h>\n#define Miss puts(\"Miss\");\nint main() {\n#include \"" + key
                                    + "\"\n}");
            Programs programs = new Programs(tree)
                    .in(sandbox)
                    .script("reads-classmate", "sh " + tree.path("class/uses-scratch.sh"))
                    .script("reads-key", "cat " + key)
                    .script("uses-scratch", "[ -z \"$(ls)\" ] && echo Miss > note && cat note")
                    .script("writes-outside", "touch " + tree.path("trace") + " && echo Miss");

            List<Programs.Run> runs = programs.run();

            assertThat(runs).map(Programs.Run::inBrief).containsExactly(run, build, run, run, "Miss", run);
            assertThat(runs)
                    .noneMatch(one -> one.outcome() instanceof RunOutcome.Ran
                            && one.result().doubt().isPresent());
            assertThat(Files.exists(tree.path("trace"))).isEqualTo(sandbox.equals("off"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void lockFilesWork(String sandbox) throws IOException {
        needs("python3");
        tree.with("class/locks.py", "import multiprocessing\nmultiprocessing.Lock()\nprint('Miss')");

        assertThat(new Programs(tree).in(sandbox).outputs()).containsExactly("Miss");
    }

    private List<ProcessHandle> sleepers() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").endsWith("sleep " + longTime))
                .toList();
    }
}
