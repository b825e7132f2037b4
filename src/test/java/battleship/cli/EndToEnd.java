package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the built jar through the launcher, in a folder of the test's own. Several of these tests run at a time. */
@Timeout(240)
abstract class EndToEnd extends InProcess {

    static final String LAUNCHER = PROJECT.resolve("battleship").toString();

    /** As {@code BATTLESHIP_JAR}, it spares an unpacked launcher the making of another class archive for the same bytes. */
    static final String JAR = PROJECT.resolve("target/battleship.jar").toString();

    static final boolean IS_ROOT = "root".equals(System.getProperty("user.name"));
    static final String AS_ORDINARY_USER = IS_ROOT ? "setpriv --reuid=65534 --regid=65534 --clear-groups" : "";

    private Path captures;

    /** The first start has the class archive made, which every test gains by. */
    @BeforeAll
    static synchronized void startOnce() throws Exception {
        new ProcessBuilder("sh", "-c", "\"$0\" --version 3>&1 | cat", LAUNCHER)
                .start()
                .waitFor();
    }

    @BeforeEach
    void makeCaptureFolder(@TempDir Path elsewhere) {
        captures = elsewhere;
    }

    /** Where {@link #battleship} runs a command in this process, this starts the jar. */
    Finished launch(String... args) throws Exception {
        return finish(command(args), "");
    }

    /** Runs a shell script in which {@code $B} is the launcher. */
    Finished shell(String script) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder("sh", "-c", script).directory(tree.root().toFile());
        builder.environment().put("B", LAUNCHER);
        return finish(builder, "");
    }

    /** The start of a script, after which {@code bwrap} fails as it does in a container. */
    String withBrokenBubblewrap() {
        tree.with("broken/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces here' >&2; exit 1\n");
        return "chmod +x broken/bwrap; export PATH=$PWD/broken:$PATH; ";
    }

    /** The words that run a command under a seccomp filter, which answers Landlock's first call as an old kernel would. */
    String withoutLandlock() {
        tree.with("old-kernel.py", """
                import ctypes, os, struct, sys
                steps = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (6, 0, 0, 0x50000 + 38), (6, 0, 0, 0x7FFF0000)]
                program = ctypes.create_string_buffer(b''.join(struct.pack('HBBI', *step) for step in steps))
                libc = ctypes.CDLL(None)
                assert libc.prctl(38, 1, 0, 0, 0) == libc.prctl(22, 2, struct.pack('HP', 4, ctypes.addressof(program))) == 0
                os.execvp(sys.argv[1], sys.argv[1:])
                """);
        return "python3 old-kernel.py ";
    }

    ProcessBuilder command(String... args) {
        List<String> command = new ArrayList<>(List.of(LAUNCHER));
        command.addAll(List.of(args));
        return new ProcessBuilder(command).directory(tree.root().toFile());
    }

    Finished finish(ProcessBuilder builder, String stdin) throws Exception {
        Path out = captures.resolve("out");
        Path err = captures.resolve("err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            try (OutputStream in = process.getOutputStream()) {
                in.write(stdin.getBytes(UTF_8));
            }
            return new Finished(process.waitFor(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroy();
        }
    }
}
