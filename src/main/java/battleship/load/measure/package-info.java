/**
 * The plan of a load test, and all that is counted and timed in it.
 */
@NullMarked
package battleship.load.measure;

import org.jspecify.annotations.NullMarked;
