package battleship.game.format.grid;

import battleship.game.format.Exercise;
import battleship.game.parsing.Grid;
import java.util.Locale;

/** What the statements of the exercises with one board have in common. */
public final class GridRules {
    private GridRules() {}

    public static String board(Exercise exercise, boolean capitalCells) {
        String extent = capitalCells
                ? Grid.extent(exercise.size())
                : Grid.extent(exercise.size()).toLowerCase(Locale.ROOT);
        return """
                Write a program that reads where a fleet lies, and then answers shots at it.

                The board has %d rows, named by letters from the top down, and %1$d columns, numbered from the left.
                Its cells thus run from %s. A ship is a straight line of cells. All ships lie within the board, and
                no two share a cell. %s""".formatted(
                        exercise.size(),
                        extent,
                        exercise.shipsMayTouch() ? "Ships may touch." : "No two ships touch, not even at a corner.");
    }
}
