/** What goes with generated cases: the statement, a handout for students, and the rest of a Kattis package. */
@NullMarked
package battleship.suite.materials;

import org.jspecify.annotations.NullMarked;
