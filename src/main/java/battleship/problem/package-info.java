/** What a Kattis package or a Jutge.org problem says of how it is to be judged. */
@NullMarked
package battleship.problem;

import org.jspecify.annotations.NullMarked;
