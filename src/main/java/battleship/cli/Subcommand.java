package battleship.cli;

import battleship.io.console.Console;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A command whose flags have been set. */
interface Subcommand {
    /** Does the work, and returns the exit code. */
    int run(Console console) throws IOException, InterruptedException;

    /** What flags that it shares with other commands mean here, where that differs. */
    default Map<String, String> flagMeanings() {
        return Map.of();
    }

    /** The headings of its help, if it has too many flags for one list. */
    default List<FlagGroup> flagGroups() {
        return List.of();
    }
}
