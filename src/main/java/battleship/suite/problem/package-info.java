/**
 * Finds the problem package that a case belongs to, and settles how the case is judged.
 */
@NullMarked
package battleship.suite.problem;

import org.jspecify.annotations.NullMarked;
