/**
 * The {@code load} command. A plan comes in, simulated players keep the engine's games busy, and measurements go out.
 */
@NullMarked
package battleship.load;

import org.jspecify.annotations.NullMarked;
