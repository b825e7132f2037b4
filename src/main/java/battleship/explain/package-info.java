/** The moment of a game that a line of output answers, as a board and a reason. */
@NullMarked
package battleship.explain;

import org.jspecify.annotations.NullMarked;
