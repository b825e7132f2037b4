/** openjudges K871: two players place and attack on boards of any size. */
@NullMarked
package battleship.format.duel;

import org.jspecify.annotations.NullMarked;
