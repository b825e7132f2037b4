/**
 * The interface that each judge's format implements, and a whole case in one.
 */
@NullMarked
package battleship.game.format;

import org.jspecify.annotations.NullMarked;
