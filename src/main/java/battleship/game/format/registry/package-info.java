/** The one list of formats. */
@NullMarked
package battleship.game.format.registry;

import org.jspecify.annotations.NullMarked;
