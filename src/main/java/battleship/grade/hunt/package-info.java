/**
 * Searching for a case that a program fails, and making it small.
 */
@NullMarked
package battleship.grade.hunt;

import org.jspecify.annotations.NullMarked;
