/**
 * What a line of an answer states, and the words for it in each language.
 */
@NullMarked
package battleship.game.wording;

import org.jspecify.annotations.NullMarked;
