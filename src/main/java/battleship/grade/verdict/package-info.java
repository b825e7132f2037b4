/**
 * Decides a verdict, and puts the reason for it in words.
 */
@NullMarked
package battleship.grade.verdict;

import org.jspecify.annotations.NullMarked;
