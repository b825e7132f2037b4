/**
 * The facts about a move that a fault may depend on, and that a suite should cover.
 */
@NullMarked
package battleship.game.situation;

import org.jspecify.annotations.NullMarked;
