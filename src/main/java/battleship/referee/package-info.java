/** The answers of the {@code run} command: to stdout, or to a tree of files. */
@NullMarked
package battleship.referee;

import org.jspecify.annotations.NullMarked;
