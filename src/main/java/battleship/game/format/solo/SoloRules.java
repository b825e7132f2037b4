package battleship.game.format.solo;

import static battleship.io.message.Markdown.code;

import battleship.game.format.Exercise;
import battleship.game.format.grid.GridRules;
import battleship.io.message.Messages;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The exercise as students read it. */
record SoloRules(Exercise exercise, boolean open) {
    private static final String OPEN = """
Any cell may be shot at again. That does no further damage, and is answered by the same rules. The shots may run
out before the last ship is sunk, or go on after it.""";
    private static final String NOT_OPEN =
            "A cell of water may be shot at again, but a ship's cell is not. The last shot sinks the last ship.";

    String text() {
        return """
                %s

                ## Input

                The input begins with one line for each ship, in this order:

                %s

                Such a line has the ship's top or left cell and the word `horizontal` or `vertical`, as in `A1 vertical`.
                A horizontal ship runs to the right, and a vertical one runs down.

                Each later line is a shot at one cell. There are %d to %d shots.
                %s

                ## Output

                %s

                For each shot, print one line:

                - %s if no ship lies on the cell;
                - %s if a ship does, and the ship still has a cell that has not been hit;
                - %s if all the cells of that ship have now been hit.

                When the last ship is sunk, %sthe program ends without reading any more.
                """.formatted(
                GridRules.board(exercise, true),
                ships(),
                exercise.shipCells(),
                exercise.boardCells(),
                open ? OPEN : NOT_OPEN,
                exercise.template("prompt").isEmpty()
                        ? "Print nothing while you read the ships."
                        : "Before you read each ship, print the line " + code(exercise.template("prompt")) + ".",
                code(exercise.template("miss")),
                code(exercise.template("hit")),
                code(exercise.template("sunk")),
                exercise.template("end").isEmpty()
                        ? ""
                        : "also print the line " + code(exercise.template("end")) + ". Then ");
    }

    private String ships() {
        return IntStream.range(0, exercise.fleet().size())
                .mapToObj(ship -> (ship + 1) + ". " + code(exercise.nameOf(ship)) + ", "
                        + Messages.count(exercise.fleet().get(ship).length(), "cell") + " long")
                .collect(Collectors.joining("\n"));
    }
}
