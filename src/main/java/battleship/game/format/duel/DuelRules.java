package battleship.game.format.duel;

import static battleship.io.message.Markdown.code;

import battleship.game.format.Exercise;
import java.util.stream.Stream;

/** The exercise as students read it. */
record DuelRules(Exercise exercise, boolean open) {
    private static final String OPEN = """

A cell that has been hit, and a cell off the board, count as cells without a ship when they are attacked. A ship
may be placed over a cell that was missed, and is intact there, but not over one that has been hit. A ship of
length 0 or less is not placed. Commands after a win are answered like any others.
""";
    private static final String NOT_OPEN = """

Every ship has a length of at least 1. Every attack is on the board, at a player who has a ship, and never at a
cell that has been hit. No ship is placed on a cell that has been attacked, and no command follows a win.
""";

    String text() {
        return """
                Write a program that keeps the boards of two players, 1 and 2, and answers their commands.

                Each player has a board of n rows and n columns, which are numbered from 0 at the top left. A ship is a
                straight line of cells. Ships may touch. The players need not take turns, and may place ships after an attack.

                ## Input

                The first line has n, and the second the number of commands. n is from 1 to 200, there are 0 to 1000 commands,
                and no other number is below -1000 or above 1000. Each later line is a command:

                - `place PLAYER LENGTH ROW COLUMN H` puts a ship on that player's own board. It begins at that cell and
                  runs to the right, or with `V` in place of `H` down. The cell may be off the board, and its numbers negative.
                - `attack PLAYER ROW COLUMN` is a shot by that player at the other player's board.

                ## Output

                Print one line for each command. For `place` it is:

                - %s if the ship lies within the board and shares no cell with another ship of that player;
                - %s otherwise. Such a ship is not placed, and changes nothing.

                For `attack` it is:

                - %s if no ship lies on the cell;
                - %s if it is the other player's last ship cell that has not been hit;
                - %s if it is any other cell of a ship.
                """.formatted(Stream.of("placed", "refused", "miss", "win", "hit")
                        .map(key -> code(exercise.template(key)))
                        .toArray())
                + (open ? OPEN : NOT_OPEN);
    }
}
