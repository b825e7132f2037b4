package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.support.Tree;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs the built jar through the launcher, in a folder of the test's own. */
abstract class EndToEnd {

    static final Path PROJECT = Path.of("").toAbsolutePath();
    static final String LAUNCHER = PROJECT.resolve("battleship").toString();

    /** A duel whose answer is {@link #MISS}. */
    static final String ONE_MISS = "3\n1\nattack 1 0 0\n";

    static final String MISS = "Miss\n";

    record Finished(int code, String out, String err) {}

    Tree tree;
    private Path captures;

    @BeforeEach
    void makeFolders(@TempDir Path root, @TempDir Path elsewhere) {
        tree = new Tree(root);
        captures = elsewhere;
    }

    Finished battleship(String... args) throws Exception {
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

    JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(tree.read(name));
    }
}
