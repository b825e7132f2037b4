package battleship.cli;

import battleship.io.console.Console;
import java.io.IOException;
import java.util.List;

/** A command whose flags have been set. */
interface Subcommand {
    /** Does the work, and returns the exit code. */
    int run(Console console) throws IOException, InterruptedException;

    /** The headings of its help, if it has too many flags for one list. */
    default List<FlagGroup> flagGroups() {
        return List.of();
    }
}
