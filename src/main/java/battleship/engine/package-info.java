/**
 * The four actors that play: start reading here. Cases come in, and their outputs go out in order.
 *
 * <p>The {@link battleship.engine.Dispatcher} starts a {@link battleship.engine.GameActor} for each case. The game sends Place and Fire
 * to a {@link battleship.engine.BoardActor} for each player, and the {@link battleship.engine.Collector} writes the outputs in order.
 */
@NullMarked
package battleship.engine;

import org.jspecify.annotations.NullMarked;
