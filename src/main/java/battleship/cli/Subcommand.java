package battleship.cli;

import battleship.io.console.Console;
import java.io.IOException;

/** A command whose flags have been set. */
interface Subcommand {
    /** Does the work, and returns the exit code. */
    int run(Console console) throws IOException, InterruptedException;
}
