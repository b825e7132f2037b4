/** Cells, ships, a board and what a shot does, for every format. */
@NullMarked
package battleship.game.rules;

import org.jspecify.annotations.NullMarked;
