/**
 * Runs programs on cases side by side, and hands on their results in order.
 */
@NullMarked
package battleship.grade.pipeline;

import org.jspecify.annotations.NullMarked;
