/** Simulated players, and the measurement of their games. */
@NullMarked
package battleship.load;

import org.jspecify.annotations.NullMarked;
