package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs the built jar through the launcher, in a folder of the test's own. */
abstract class EndToEnd extends InProcess {

    static final String LAUNCHER = PROJECT.resolve("battleship").toString();

    private Path captures;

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
