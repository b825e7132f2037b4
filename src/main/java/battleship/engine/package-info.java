/** The actors: a dispatcher, a game for each case, a board for each player, and a collector. */
@NullMarked
package battleship.engine;

import org.jspecify.annotations.NullMarked;
