/** Searching for a case that a program fails, and making it small. */
@NullMarked
package battleship.fuzz;

import org.jspecify.annotations.NullMarked;
