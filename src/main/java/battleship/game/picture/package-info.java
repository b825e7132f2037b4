/**
 * A board drawn at one move, and the reason for that move's answer.
 */
@NullMarked
package battleship.game.picture;

import org.jspecify.annotations.NullMarked;
