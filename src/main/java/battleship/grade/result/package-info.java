/**
 * All that a report may say of one case, or of one submission.
 */
@NullMarked
package battleship.grade.result;

import org.jspecify.annotations.NullMarked;
