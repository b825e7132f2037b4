/**
 * The command line. Arguments come in, the command that they name is wired up and run, and an exit code goes out. It holds no logic.
 */
@NullMarked
package battleship.cli;

import org.jspecify.annotations.NullMarked;
