/** What the formats on the classic board share in making tests: fleets, symmetries and misreadings. */
@NullMarked
package battleship.format.grid;

import org.jspecify.annotations.NullMarked;
