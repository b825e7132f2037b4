/**
 * Settles once for each case what every submission is given and must answer.
 */
@NullMarked
package battleship.grade.preparation;

import org.jspecify.annotations.NullMarked;
