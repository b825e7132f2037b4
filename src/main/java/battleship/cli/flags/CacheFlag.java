package battleship.cli.flags;

import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.program.cache.Cache;
import battleship.program.process.Limits;
import battleship.program.scheduler.RunCache;
import battleship.program.submission.Submissions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that keeps builds and runs for a later grading. */
public final class CacheFlag {
    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Keep builds and runs here, to resume or regrade without repeating them.")
    private @Nullable Path folder;

    public boolean isGiven() {
        return folder != null;
    }

    /** Empty if it was not asked for. */
    public Optional<RunCache> open(Submissions programs, Limits limits, List<Path> reports, Console console)
            throws IOException {
        if (folder == null) {
            return Optional.empty();
        }
        boolean hidden = String.valueOf(folder.getFileName()).matches("\\.[^.].*");
        for (Path submitted : programs.files()) {
            if (!hidden && ReportFiles.isInside(folder, submitted)) {
                throw new UserException(
                        folder + ": is among the programs' files, and would be taken for one; choose a cache outside "
                                + submitted);
            }
        }
        return Optional.of(new RunCache(new Cache(folder, console::printError), limits, reports));
    }

    /** What to say of it after an interruption. */
    public String advice() {
        return folder == null
                ? "No run was kept. With --cache DIR they are, and an interrupted command can go on where it stopped."
                : "The same command goes on from here, with what --cache has kept in " + folder + ".";
    }
}
