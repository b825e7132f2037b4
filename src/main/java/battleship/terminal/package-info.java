/** Stdout and stderr as a person sees them: messages, colour and progress. */
@NullMarked
package battleship.terminal;

import org.jspecify.annotations.NullMarked;
