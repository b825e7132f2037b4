package battleship.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.io.console.Console;
import battleship.support.Tree;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs commands in this process, on a folder of the test's own. A process has one working folder, so paths in the
 * arguments are made absolute, and those in the output relative again.
 */
abstract class InProcess {
    static final Path PROJECT = Path.of("").toAbsolutePath();

    /** A duel whose answer is {@link #MISS}. */
    static final String ONE_MISS = "3\n1\nattack 1 0 0\n";

    static final String MISS = "Miss\n";

    /** Programs that pass and fail {@link #ONE_MISS}. */
    static final String RIGHT = "#!/bin/sh\necho Miss\n";

    static final String WRONG = "#!/bin/sh\necho Hit\n";

    private static final Pattern TAKES_A_PATH = Pattern.compile(
            "run|grade|check|keys|--(out|expected|submissions|json|csv|junit|html|feedback|gradescope|keys|roster|gradebook|languages|cache|exercise)");

    record Finished(int code, String out, String err) {}

    /** A number of seconds that marks this test's {@code sleep} processes. */
    final String longTime = "600." + Math.abs(UUID.randomUUID().hashCode() / 2);

    Tree tree;

    @BeforeEach
    void makeFolder(@TempDir Path root) {
        tree = new Tree(root);
    }

    @AfterEach
    void endSurvivors() {
        sleepers().forEach(ProcessHandle::destroyForcibly);
    }

    /** Starts a child, an orphan without the environment, and a daemon in a session of its own. */
    String children() {
        return "sleep %1$s & (env -i sleep %1$s &); (setsid sleep %1$s &); ".formatted(longTime);
    }

    Finished battleship(String... args) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(withPaths(args), new Console(out, err, false, false));
        return new Finished(code, relative(out.toString(UTF_8)), relative(err.toString(UTF_8)));
    }

    /** Grades on the tests in {@code t}, with a report for {@link #verdicts}. */
    Finished grade(String... flags) throws Exception {
        return battleship(Stream.concat(Stream.of("grade", "t", "--json", "r.json"), Stream.of(flags))
                .toArray(String[]::new));
    }

    void student(String name, String script) {
        tree.with("class/" + name + ".sh", "#!/bin/sh\n" + script + "\n");
    }

    JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(relative(tree.read(name)));
    }

    /** Each submission's verdicts, joined by spaces. */
    Map<String, String> verdicts() throws IOException {
        Map<String, String> verdicts = new LinkedHashMap<>();
        for (JsonNode result : json("r.json").get("results")) {
            verdicts.merge(
                    result.path("submission").asText("referee"),
                    result.get("verdict").asText(),
                    (a, b) -> a + " " + b);
        }
        return verdicts;
    }

    /** The JSON report without what is measured anew by each run. */
    String withoutTimes() throws IOException {
        return relative(tree.read("r.json")).replaceAll("\"(time_ms|cpu_ms|memory_bytes)\" ?: ?\\d+", "");
    }

    /** One field of each submission in the summary, by name; empty where it is absent. */
    Map<String, String> each(String field) throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        json("r.json")
                .at("/summary/submissions")
                .forEach(one ->
                        values.put(one.get("name").asText(), one.path(field).asText()));
        return values;
    }

    void assertAllPass(String... students) throws IOException {
        assertThat(each("worst"))
                .as("%s", json("r.json").findValues("log"))
                .isEqualTo(Stream.of(students).collect(Collectors.toMap(name -> name, name -> "AC")));
    }

    List<ProcessHandle> sleepers() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").endsWith("sleep " + longTime))
                .toList();
    }

    List<String> withPaths(String... args) {
        List<String> resolved = new ArrayList<>(List.of(args));
        for (int i = 1; i < args.length; i++) {
            if (args[i - 1].equals("--program")) {
                resolved.set(
                        i,
                        Pattern.compile("[\\w/.]+\\.\\w+")
                                .matcher(args[i])
                                .replaceAll(word -> Files.exists(tree.path(word.group()))
                                        ? tree.path(word.group()).toString()
                                        : "$0"));
            } else if (!args[i].startsWith("-")
                    && (TAKES_A_PATH.matcher(args[i - 1]).matches() || Files.exists(tree.path(args[i])))) {
                resolved.set(i, tree.path(args[i]).toString());
            }
        }
        return resolved;
    }

    String relative(String text) {
        return text.replace(tree.root() + "/", "");
    }
}
