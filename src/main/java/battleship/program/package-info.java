/** From what a student handed in, or a command that a user typed, to something that can be run. */
@NullMarked
package battleship.program;

import org.jspecify.annotations.NullMarked;
