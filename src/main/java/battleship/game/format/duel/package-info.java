/** openjudges K871: two players place and attack on boards of any size. */
@NullMarked
package battleship.game.format.duel;

import org.jspecify.annotations.NullMarked;
