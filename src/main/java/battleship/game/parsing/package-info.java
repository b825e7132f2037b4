/**
 * From the bytes of a case, however it was saved, to tokens and moves.
 */
@NullMarked
package battleship.game.parsing;

import org.jspecify.annotations.NullMarked;
