/** The built-in bots, which every ranking has for comparison. */
@NullMarked
package battleship.tournament.yardstick;

import org.jspecify.annotations.NullMarked;
