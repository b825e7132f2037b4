/** Kattis battleship2: five named ships on one board. */
@NullMarked
package battleship.game.format.solo;

import org.jspecify.annotations.NullMarked;
