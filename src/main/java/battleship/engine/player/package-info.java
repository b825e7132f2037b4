/**
 * What the actors play: a case, whoever makes its moves, and a batch of those.
 */
@NullMarked
package battleship.engine.player;

import org.jspecify.annotations.NullMarked;
