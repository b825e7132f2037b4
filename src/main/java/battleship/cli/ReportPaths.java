package battleship.cli;

import battleship.cases.Refusal;
import battleship.cases.Sources;
import battleship.cases.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sees that no report of a command replaces another, or a test file. */
final class ReportPaths {

    private final String command;
    private final Set<Path> taken = new HashSet<>();

    ReportPaths(String command) {
        this.command = command;
    }

    void avoid(List<Path> outputs) {
        outputs.forEach(output -> taken.add(output.toAbsolutePath().normalize()));
    }

    void claim(Path path, List<Suite> suites) throws IOException {
        if (path.toString().equals("-")) {
            throw new Refusal(
                    "battleship " + command + ": a report needs a file's name, since stdout holds the summary");
        }
        if (!taken.add(path.toAbsolutePath().normalize())) {
            throw new Refusal(path + ": named for two reports");
        }
        Sources.protect(suites, path);
    }
}
