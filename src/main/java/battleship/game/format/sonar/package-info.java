/** Jutge.org X12847: ten ships on one board, and a miss tells the distance to the nearest. */
@NullMarked
package battleship.game.format.sonar;

import org.jspecify.annotations.NullMarked;
