package battleship.game.format.sonar;

import static battleship.io.message.Markdown.code;

import battleship.game.format.Exercise;
import battleship.game.format.grid.GridRules;
import battleship.game.rules.Metric;
import battleship.game.wording.Phrase;
import battleship.game.wording.Statement.Kind;
import battleship.game.wording.Wording;
import java.util.stream.Collectors;

/** The exercise as students read it. */
record SonarRules(Exercise exercise, Wording wording) {
    String text() {
        return """
                %s

                ## Input

                The input begins with %s.

                Such a line has the ship's top or left cell, its length, and `h` or `v`, as in `a1 %d v`. A ship with `h`
                runs to the right, and one with `v` runs down.

                A blank line follows. Each later line, up to the end of the input, is a shot at one cell. There may be
                no shots, and no cell is shot at twice.

                ## Output

                First draw the board. Its first line is two spaces and the column numbers, with nothing between them. Each
                row is its letter, a space, and then %s for a ship's cell and %s for water. Print a blank line after it.

                Then print one line for each shot:

                - %s if a ship lies on the cell;
                - %s if none does.
                %s""".formatted(
                        GridRules.board(exercise, false),
                        fleet(),
                        exercise.lengths().get(0),
                        code(wording.ship()),
                        code(wording.water()),
                        code(wording.template(Kind.HIT)),
                        code(wording.template(Kind.MISS)),
                        wording.template(Kind.MISS).contains(Phrase.Slot.DISTANCE.placeholder()) ? distance() : "");
    }

    private String distance() {
        return """

                The distance between two cells is the %s of the difference of their rows and the difference of their
                columns. A ship's cell that has been hit still counts.
                """.formatted(exercise.distance() == Metric.CHEBYSHEV ? "larger" : "sum");
    }

    private String fleet() {
        String lengths = exercise.lengths().stream().map(String::valueOf).collect(Collectors.joining(", "));
        return exercise.fleet().size() == 1
                ? "one line for the only ship, whose length is " + lengths
                : "one line for each ship, in any order. The fleet has "
                        + exercise.fleet().size() + " ships, whose lengths are " + lengths;
    }
}
