/**
 * The side that builds and runs programs, or plays games, for a coordinator.
 */
@NullMarked
package battleship.cluster.worker;

import org.jspecify.annotations.NullMarked;
