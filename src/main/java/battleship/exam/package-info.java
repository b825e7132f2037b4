/** Grading programs: the cases made ready once, then each program run on each. */
@NullMarked
package battleship.exam;

import org.jspecify.annotations.NullMarked;
