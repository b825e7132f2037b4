/** Test groups, and the points that a submission earns in them. */
@NullMarked
package battleship.suite.score;

import org.jspecify.annotations.NullMarked;
