/** Flags, wiring and exit codes. */
@NullMarked
package battleship.cli;

import org.jspecify.annotations.NullMarked;
