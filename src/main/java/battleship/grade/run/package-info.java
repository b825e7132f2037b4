/**
 * One submission on one case: it is started, given its input, and its output is checked.
 */
@NullMarked
package battleship.grade.run;

import org.jspecify.annotations.NullMarked;
