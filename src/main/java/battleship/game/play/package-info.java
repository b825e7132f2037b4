/**
 * Plays moves on the rules directly, and has their outcomes written.
 */
@NullMarked
package battleship.game.play;

import org.jspecify.annotations.NullMarked;
