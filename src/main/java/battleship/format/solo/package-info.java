/** Kattis battleship2: five named ships on one board. */
@NullMarked
package battleship.format.solo;

import org.jspecify.annotations.NullMarked;
