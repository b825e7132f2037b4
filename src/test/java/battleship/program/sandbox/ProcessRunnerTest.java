package battleship.program.sandbox;

import static battleship.support.Tools.needsSandbox;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.text.Bytes;
import battleship.program.process.Connection;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import battleship.program.process.RunResult.End;
import battleship.program.runner.LinuxRunner;
import battleship.program.runner.PortableRunner;
import battleship.program.sandbox.box.NoSandbox;
import battleship.support.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test holds for both sandboxes, without one, and as far as it can for the runner of other systems. */
class ProcessRunnerTest {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(30), 1 << 30, 1000);
    private static final Limits SHORT = new Limits(Duration.ofMillis(200), 1 << 30, 1000);

    @TempDir
    Path folder;

    private ProcessRunner runner;

    @AfterEach
    void closeRunner() {
        if (runner != null) {
            runner.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off", "portable"})
    void givesTheInputAndKeepsTheOutputTheExitCodeAndTheEndOfStderr(String kind) throws IOException {
        use(kind);
        RunResult run = run("cat; seq 100000 >&2; exit 7", new Limits(Duration.ofSeconds(30), 1 << 30, 1 << 20));

        assertThat(run.end()).isEqualTo(End.EXITED);
        assertThat(run.exitCode()).isEqualTo(7);
        assertThat(run.output().readAll()).asString(UTF_8).isEqualTo("input");
        assertThat(run.errorTail()).endsWith("\n100000\n").hasSize(128 << 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off", "portable"})
    void outputMayReachItsLimitAndNotPassIt(String kind) throws IOException {
        use(kind);

        assertThat(run("head -c 1000 /dev/zero", LIMITS).end()).isEqualTo(End.EXITED);
        assertThat(run("head -c 1001 /dev/zero", LIMITS).end()).isEqualTo(End.TOO_MUCH_OUTPUT);
        assertThat(run("yes", LIMITS).end()).isEqualTo(End.TOO_MUCH_OUTPUT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off", "portable"})
    void workMeetsTheProcessorsClockAndWaitingTheWalls(String kind) throws IOException {
        use(kind);

        assertThat(run("(while :; do :; done) & wait", SHORT).end()).isEqualTo(End.OUT_OF_CPU_TIME);
        assertThat(run("mkdir -p a/b; chmod 0 a/b a; sleep 600", SHORT).end()).isEqualTo(End.OUT_OF_WALL_TIME);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void anOrphansTimeCountsAndNoSignalConfusesTheNextRun(String kind) throws IOException {
        use(kind);

        assertThat(run("(while :; do :; done &); sleep 600", SHORT).end()).isEqualTo(End.OUT_OF_CPU_TIME);
        assertThat(run("kill -STOP 0", SHORT).end()).isEqualTo(End.OUT_OF_WALL_TIME);
        assertThat(run("kill -KILL 0", LIMITS).exitCode()).isEqualTo(RunResult.SIGNALLED + 9);
        assertThat(run("kill -KILL 0", LIMITS).exitCode()).isEqualTo(RunResult.SIGNALLED + 9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off"})
    void signalsAreTheProgramsOwnAffair(String kind) throws IOException {
        use(kind);

        assertThat(run(
                                "trap '' TERM; kill -TERM 0; while [ $PPID = 0 ] && [ $((i += 1)) -lt 50000 ]; do :; done; exit 7",
                                LIMITS)
                        .exitCode())
                .isEqualTo(7);
        assertThat(run("exit 139", LIMITS).exitCode()).isEqualTo(139);
        assertThat(run("kill -SEGV $$", LIMITS).exitCode()).isEqualTo(RunResult.SIGNALLED + 11);
        // The build itself may have been started with some signals ignored. The highest are the C library's own.
        String ignored = "grep SigIgn /proc/self/status | cut -c18-";
        assertThat(run(ignored, LIMITS).output().readAll())
                .isEqualTo(new ProcessBuilder("sh", "-c", ignored)
                        .start()
                        .getInputStream()
                        .readAllBytes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock", "off", "portable"})
    void aProgramIsTalkedToAndIsIdleOnlyWhileWeWaitForIt(String kind) throws IOException {
        use(kind);
        ProcessSpec spec = new ProcessSpec(
                List.of("/bin/sh", "-c", "read a; echo $a$a; read b || echo ended; exec sleep 600"), List.of());

        List<Object> heard = runner.talk(spec, SHORT, start -> {
            try (Connection program = start.get()) {
                // This takes longer than the program may be idle for.
                End other = run("sleep 600", SHORT).end();
                program.write("ab\n".getBytes(UTF_8), 3);
                byte[] piece = new byte[100];
                String first = new String(piece, 0, program.read(piece), UTF_8);
                boolean withinLimits = program.restartClock();
                program.endInput();
                String second = new String(piece, 0, program.read(piece), UTF_8);
                return List.of(
                        other,
                        first,
                        withinLimits,
                        second,
                        program.read(piece),
                        program.ended().join().end(),
                        program.restartClock());
            }
        });

        assertThat(heard)
                .containsExactly(End.OUT_OF_WALL_TIME, "abab\n", true, "ended\n", -1, End.OUT_OF_WALL_TIME, false);
    }

    @Test
    void aRunThatIsKilledFromOutsideGetsASecondTry() throws IOException {
        use("off");

        assertThat(run("mkdir " + folder.resolve("once") + " && kill -KILL $$; true", LIMITS)
                        .succeeded())
                .isTrue();
    }

    /** The script prints what an earlier run left, and then leaves it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ls -A; touch .note",
                "cat /tmp/note; echo x > /tmp/note",
                "cat /dev/shm/note; echo x > /dev/shm/note",
                "ls /dev/mqueue; touch /dev/mqueue/note",
                "find . -perm 711; chmod 711 .",
                "tail -n +2 /proc/sysvipc/shm /proc/sysvipc/msg -q; ipcmk -M 1 -Q >&2",
                "grep -l '^slee[p]' /proc/*/comm; setsid sleep 600 &",
                "cat /proc/1/environ; echo x > /proc/1/comm; grep x /proc/1/comm",
                "[ $(nice) = 19 ] && echo nicer; python3 -c 'import os; os.setpriority(os.PRIO_PGRP, 0, 19)'",
                "echo x >> /dev/stdin; grep x /dev/stdin"
            })
    void nothingOfOneRunReachesTheNextInEitherSandbox(String script) throws IOException {
        for (String kind : List.of("bubblewrap", "landlock")) {
            // Landlock shows other programs' names, so what it leaves behind is tested with it.
            if (kind.equals("landlock") && script.contains("/proc/")) {
                continue;
            }
            use(kind);
            for (int i = 0; i < 3; i++) {
                assertThat(run(script, LIMITS).output().readAll())
                        .asString(UTF_8)
                        .as(kind)
                        .isEmpty();
            }
            runner.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "landlock"})
    void aProgramReadsNoFileThatIsRootsAlone(String kind) throws IOException {
        use(kind);

        assertThat(run("grep -c '^root:' /etc/passwd; cat /etc/shadow /etc/gshadow", LIMITS)
                        .output()
                        .readAll())
                .asString(UTF_8)
                .isEqualTo("1\n");
    }

    @Test
    void rootsFilesAreThoseClosedToOthers() throws IOException {
        Tree tree = new Tree(folder.toRealPath())
                .with("etc/open", "")
                .with("etc/key", "")
                .with("etc/closed/inner", "")
                .with("etc/listed/a", "")
                .with("etc/lib/key", "")
                .withLink("etc/link", "key");
        for (String mode : List.of(
                "etc rwxr-xr-x",
                "etc/open rw-r--r--",
                "etc/key rw-r-----",
                "etc/closed rwx------",
                "etc/listed rwxr--r--",
                "etc/lib/key rw-------")) {
            Files.setPosixFilePermissions(
                    tree.path(mode.split(" ", 2)[0]), PosixFilePermissions.fromString(mode.split(" ", 2)[1]));
        }

        assertThat(RootsFiles.in(List.of(tree.path("etc")), List.of(tree.path("etc/lib"))))
                .containsExactlyInAnyOrder(tree.path("etc/key"), tree.path("etc/closed"), tree.path("etc/listed"));
    }

    @Test
    void aSandboxServesAgainUntilARunLeavesATrace() throws IOException {
        use("bubblewrap");
        ProcessSpec spec = new ProcessSpec(List.of("/bin/sh", "-c", "read -r order; $order; echo $$"), List.of());
        List<String> pids = new ArrayList<>();

        for (String order : List.of(":", "touch a", ":")) {
            pids.add(new String(
                            runner.run(spec, Bytes.of(order.getBytes(UTF_8)), LIMITS)
                                    .output()
                                    .readAll(),
                            UTF_8)
                    .strip());
        }

        assertThat(pids).containsExactly("2", "3", "2");
    }

    @Test
    void aBlockedSandboxIsToldItsCauseAndItsRemedy() {
        UnaryOperator<String> docker = file -> file.endsWith("status") ? "Name:\tjava\nSeccomp:\t2\n" : "";
        UnaryOperator<String> ubuntu = file -> file.contains("apparmor") ? "1\n" : "";

        assertThat(SandboxSetUp.remedy("bwrap: No permissions to create new namespace", docker))
                .contains("Docker", "--security-opt");
        assertThat(SandboxSetUp.remedy("bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", ubuntu))
                .contains("AppArmor", "sysctl");
        assertThat(SandboxSetUp.remedy("bwrap: Unknown option", ubuntu)).isEmpty();
    }

    private void use(String kind) throws IOException {
        needsSandbox(kind);
        runner = switch (kind) {
            case "bubblewrap", "landlock" ->
                new SandboxSettings(SandboxMode.valueOf(kind.toUpperCase(Locale.ROOT)))
                        .runner(List.of(), warning -> {});
            case "off" -> new LinuxRunner(new NoSandbox(folder));
            default -> new PortableRunner(new NoSandbox(folder));
        };
    }

    private RunResult run(String script, Limits limits) throws IOException {
        return runner.run(
                new ProcessSpec(List.of("/bin/sh", "-c", script), List.of()),
                Bytes.of("input".getBytes(UTF_8)),
                limits);
    }
}
