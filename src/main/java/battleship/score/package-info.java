/** Test groups, and the points that a submission earns in them. */
@NullMarked
package battleship.score;

import org.jspecify.annotations.NullMarked;
