/**
 * A problem as Jutge.org keeps it.
 */
@NullMarked
package battleship.suite.problem.jutge;

import org.jspecify.annotations.NullMarked;
