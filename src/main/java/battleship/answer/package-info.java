/**
 * The {@code run} command. Cases come in from stdin, files or a terminal, and the referee's answers go out to stdout or a tree of files.
 */
@NullMarked
package battleship.answer;

import org.jspecify.annotations.NullMarked;
