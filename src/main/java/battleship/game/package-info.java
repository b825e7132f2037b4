/**
 * Battleship itself, with no actors. The text of a case comes in, and the text of its answer goes out.
 */
@NullMarked
package battleship.game;

import org.jspecify.annotations.NullMarked;
