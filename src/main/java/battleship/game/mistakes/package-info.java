/**
 * How a student's mistake is described, so that a game can be played with it.
 */
@NullMarked
package battleship.game.mistakes;

import org.jspecify.annotations.NullMarked;
