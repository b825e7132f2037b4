/** What the formats with one lettered board share in making tests: fleets, symmetries and misreadings. */
@NullMarked
package battleship.game.format.grid;

import org.jspecify.annotations.NullMarked;
