/** A tournament's board: where ships can lie, random fleets, and what a bot can know from the answers to its shots. */
@NullMarked
package battleship.tournament.board;

import org.jspecify.annotations.NullMarked;
