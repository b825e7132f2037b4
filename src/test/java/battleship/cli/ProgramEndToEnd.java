package battleship.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.sandbox.Executables;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Grades small real programs on the tests in {@code t}. */
abstract class ProgramEndToEnd extends EndToEnd {

    /** A number of seconds that marks this test's {@code sleep} processes. */
    final String nap = "600." + Math.abs(UUID.randomUUID().hashCode() / 2);

    /** Outside CI a missing tool skips the test; in CI it fails it. */
    static void needs(String... tools) {
        for (String tool : tools) {
            assumeTrue(System.getenv("CI") != null || Executables.find(tool).isPresent(), tool + " is not installed");
        }
    }

    void student(String name, String script) {
        tree.with("class/" + name + ".sh", "#!/bin/sh\n" + script + "\n");
    }

    Finished grade(String... flags) throws Exception {
        List<String> args = new ArrayList<>(List.of("grade", "t", "--json", "r.json"));
        args.addAll(List.of(flags));
        return battleship(args.toArray(String[]::new));
    }

    /** Each submission's verdicts, joined by spaces. */
    Map<String, String> verdicts() throws IOException {
        Map<String, String> verdicts = new LinkedHashMap<>();
        for (JsonNode result : json("r.json").get("results")) {
            verdicts.merge(
                    result.get("submission").asText(), result.get("verdict").asText(), (a, b) -> a + " " + b);
        }
        return verdicts;
    }

    List<ProcessHandle> nappers() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").endsWith("sleep " + nap))
                .toList();
    }
}
