/** From what a student handed in, or a command that a user typed, to a process that can be started. */
@NullMarked
package battleship.submission;

import org.jspecify.annotations.NullMarked;
