package battleship.cli;

import battleship.io.UserException;
import battleship.testcase.OverwriteGuard;
import battleship.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sees that no report of a command replaces another, a test file or a program. */
final class ReportPaths {

    private final String command;
    private final List<TestSuite> suites;
    private final List<Path> others;
    private final Set<Path> taken = new HashSet<>();

    /** Takes the tests, and the other files that the command reads or writes. */
    ReportPaths(String command, List<TestSuite> suites, List<Path> others) {
        this.command = command;
        this.suites = suites;
        this.others = others.stream().map(ReportPaths::real).toList();
    }

    void claim(Path path) throws IOException {
        if (path.toString().equals("-")) {
            throw new UserException(
                    "battleship " + command + ": a report needs a file's name, since stdout holds the summary");
        }
        if (!taken.add(real(path))) {
            throw new UserException(path + ": named for two reports");
        }
        if (others.contains(real(path))) {
            throw new UserException(
                    path + ": a report would overwrite this file, which the command needs; choose another name");
        }
        OverwriteGuard.protect(suites, path);
    }

    static Path real(Path path) {
        try {
            return Files.isRegularFile(path) || Files.isDirectory(path)
                    ? path.toRealPath()
                    : path.toAbsolutePath().normalize();
        } catch (IOException unreadable) {
            return path.toAbsolutePath().normalize();
        }
    }
}
