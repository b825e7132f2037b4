/**
 * Starts the runs of a command in its sandbox.
 */
@NullMarked
package battleship.program.runner;

import org.jspecify.annotations.NullMarked;
