package battleship.program.sandbox;

import static battleship.support.Tools.needs;
import static battleship.support.Tools.needsSandbox;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.text.Bytes;
import battleship.program.process.Executables;
import battleship.program.process.Limits;
import battleship.program.process.ProcessRunner;
import battleship.program.process.ProcessSpec;
import battleship.program.process.RunResult;
import battleship.program.runner.LinuxRunner;
import battleship.program.sandbox.box.VisibleFiles;
import battleship.program.sandbox.landlock.Landlock;
import battleship.support.Tree;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses only the first version of Landlock's interface, so that the supervisor must stop whatever later kernels would. */
class LandlockTest {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(30), 1 << 30, 10_000);

    private Tree tree;
    private ProcessRunner runner;

    @BeforeEach
    void showAFolderWithASecretInIt(@TempDir Path folder) throws IOException {
        needs("python3");
        needsSandbox("landlock");
        tree = new Tree(folder.toRealPath())
                .with("shown/module", "text")
                .with("shown/deep/secret", "key")
                .with("boxes/.keep", "")
                .withLink("shown/link", "deep/secret");
        runner = new LinuxRunner(new Landlock(
                1, tree.path("boxes"), new VisibleFiles.Hidden(Set.of(tree.path("shown/deep/secret")), Set.of())));
    }

    @AfterEach
    void closeRunner() {
        if (runner != null) {
            runner.close();
        }
    }

    @Test
    void itChangesNothingOutsideAndReachesNobody() throws IOException {
        Map<String, Object> before = Files.readAttributes(tree.path("shown/module"), "unix:mode,size,ctime");
        Process stranger = new ProcessBuilder("cat").start();
        try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            RunResult run = python("""
                    import fcntl, os, resource, socket as s
                    shown, other, grader, address = '%s/', %d, %d, ('127.0.0.1', %d)
                    file = shown + 'module'
                    fd = os.open(file, os.O_RDONLY)
                    os.symlink(file, 'link')
                    for attempt in '''
                    open(shown + 'deep/secret'); open(shown + 'link'); open(file, 'a'); os.unlink(file); os.link(file, 'own')
                    os.truncate(file, 0); os.open(file, os.O_RDONLY | os.O_TRUNC); os.open(file, 3)
                    os.chmod(file, 0); os.chmod('link', 0); os.fchmod(fd, 0); os.chmod(f'/proc/self/fd/{fd}', 0)
                    os.utime(file); os.utime(fd); os.setxattr(file, 'user.a', b''); fcntl.ioctl(fd, 0x40086602, bytes(8))
                    open('/tmp/..' + file, 'a'); open('/dev/stdin', 'w')
                    os.kill(other, 9); os.kill(-1, 0); os.killpg(os.getpgid(other), 0); fcntl.fcntl(fd, fcntl.F_SETOWN, other)
                    resource.prlimit(other, resource.RLIMIT_CPU, (0, 0)); os.setpriority(os.PRIO_PROCESS, other, 19)
                    os.sched_setaffinity(other, {0})
                    open(f'/proc/{grader}/environ'); os.readlink(f'/proc/{grader}/fd/0')
                    s.create_connection(address); s.socket().sendto(b'a', s.MSG_FASTOPEN, address); s.socket().listen()
                    s.socket(type=s.SOCK_DGRAM); s.socketpair(type=s.SOCK_DGRAM)
                    '''.strip().replace('\\n', '; ').split('; '):
                        try:
                            eval(attempt)
                            print(attempt)
                        except OSError:
                            pass
                    for thread in os.listdir(f'/proc/{grader}/task'):
                        if os.path.exists(f'/proc/{thread}/cwd'):
                            print('a thread of the grader')
                    print(sorted(os.listdir('/proc/self/fd')), os.read(fd, 9))
                    """.formatted(
                    tree.path("shown"), stranger.pid(), ProcessHandle.current().pid(), server.getLocalPort()));

            assertThat(run.output().readAll())
                    .asString(UTF_8)
                    .as(run.errorTail())
                    .isEqualTo("['0', '1', '2', '3', '4'] b'text'\n");
            assertThat(stranger.isAlive()).isTrue();
            assertThat(Files.readAttributes(tree.path("shown/module"), "unix:mode,size,ctime"))
                    .isEqualTo(before);
        } finally {
            stranger.destroy();
        }
    }

    @Test
    void whatARightProgramDoesInItsOwnPlaceIsNoDenial() throws IOException {
        RunResult run = python("""
                import asyncio, os, shutil, subprocess, tempfile
                os.makedirs(os.getcwd() + '/a/b')
                shutil.copy2('/bin/true', 'a/b/tool')
                subprocess.run('a/b/tool', check=True, start_new_session=True)
                os.truncate('a/b/tool', 1)
                child = subprocess.Popen(['sh', '-c', 'echo; read never'], stdin=-1, stdout=-1)
                child.stdout.readline()
                child.kill()
                asyncio.run(asyncio.sleep(0))
                tempfile.TemporaryFile(dir='/tmp').write(b'a')
                print(child.wait(), os.path.getsize('a/b/tool'), open('/dev/stdin').read(), file=open('/dev/stdout', 'w'))
                """);

        assertThat(run.output().readAll()).asString(UTF_8).as(run.errorTail()).isEqualTo("-9 1 input\n");
        assertThat(run.denied()).isEmpty();
    }

    @Test
    void filesInTmpAreItsOwnAndAreNoted() throws IOException {
        String name = "/tmp/" + UUID.randomUUID();

        RunResult run = python("""
                import os
                os.chdir('/tmp')
                with open('%1$s', 'x') as file: file.write('kept')
                os.rename('%1$s', '%1$s.new')
                print(open(os.path.basename('%1$s.new')).read())
                """.formatted(name));

        assertThat(run.output().readAll()).asString(UTF_8).as(run.errorTail()).isEqualTo("kept\n");
        assertThat(run.denied()).isEqualTo("files in /tmp");
        assertThat(Path.of(name + ".new")).doesNotExist();
        assertThat(tree.files("boxes")).containsExactly(".keep");
    }

    @Test
    void whatBubblewrapWouldNotShowIsAbsent() throws IOException {
        RunResult run = python("""
                import os
                os.chdir('%s')
                for name in 'shown/module', 'shown/deep/secret', 'shown/link', 'boxes/.keep':
                    try:
                        print(os.path.exists(name), os.access(name, os.F_OK), open(name).read())
                    except FileNotFoundError:
                        print(os.path.exists(name), os.access(name, os.F_OK))
                """.formatted(tree.root()));

        assertThat(run.output().readAll())
                .asString(UTF_8)
                .as(run.errorTail())
                .isEqualTo("True True text\n" + "False False\n".repeat(3));
        assertThat(run.denied()).isEmpty();
        assertThat(python("import os; os.listdir('/dev')").denied()).isEqualTo("listing /dev");
    }

    @Test
    void aCallThatASignalInterruptedIsNoted() throws IOException {
        RunResult run = python("""
                import ctypes, os, signal
                libc = ctypes.CDLL(None)
                signal.signal(signal.SIGALRM, lambda *_: None)
                signal.setitimer(signal.ITIMER_REAL, 0.0005, 0.0005)
                while (file := libc.open(b'/dev/null', 0)) >= 0:
                    os.close(file)
                os._exit(1)
                """);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.denied()).isEqualTo(RunResult.INTERRUPTED);
    }

    @Test
    void aGroupWhoseSessionCannotBeToldIsNoted() throws IOException {
        RunResult run = python("""
                import os, subprocess
                shell = subprocess.Popen('sleep 600 &', shell=True, preexec_fn=os.setpgrp)
                shell.wait()
                os.killpg(shell.pid, 9)
                """);

        assertThat(run.denied()).contains("process group");
    }

    private RunResult python(String code) throws IOException {
        Path python = Executables.find("python3").orElseThrow();
        ProcessSpec spec = new ProcessSpec(
                List.of(python.toString(), "-c", code),
                Stream.concat(Stream.of(tree.path("shown")), Executables.installation(python).stream())
                        .toList());
        return runner.run(spec, Bytes.of("input".getBytes(UTF_8)), LIMITS);
    }
}
