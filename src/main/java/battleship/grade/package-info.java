/**
 * The {@code grade} and {@code hunt} commands. Test cases and programs come in, and verdicts, scores and findings go out. {@link
 * battleship.grade.Grader} tells the whole of a grading.
 */
@NullMarked
package battleship.grade;

import org.jspecify.annotations.NullMarked;
