package battleship.game.format.sonar;

import battleship.game.format.Exercise;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Grid;
import battleship.game.parsing.Turn;
import battleship.game.play.OutputWriter;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The board once all ships are on it, then a line for each shot. */
final class SonarWriter implements OutputWriter {

    private final int size;
    private final int fleetSize;
    private final List<Ship> ships = new ArrayList<>();

    SonarWriter(Exercise exercise) {
        this.size = exercise.size();
        this.fleetSize = exercise.fleet().size();
    }

    @Override
    public void write(Turn turn, Outcome outcome, Consumer<Statement> out) throws BadInputException {
        if (turn.move() instanceof Move.Place place) {
            if (!(outcome instanceof Outcome.Placed)) {
                throw new BadInputException(turn.line(), refusal(place.ship(), outcome));
            }
            ships.add(place.ship());
            if (ships.size() == fleetSize) {
                draw(out);
            }
        } else if (turn.move() instanceof Move.Fire fire) {
            String cell = Grid.lowerName(fire.target());
            out.accept(
                    outcome instanceof Outcome.Echo echo
                            ? new Statement(Kind.MISS, cell, Integer.toString(echo.distance()))
                            : new Statement(Kind.HIT, cell, ""));
        }
    }

    private void draw(Consumer<Statement> out) {
        char[] cells = new char[size * size];
        Arrays.fill(cells, Statement.WATER);
        for (Ship ship : ships) {
            for (int offset = 0; offset < ship.length(); offset++) {
                Cell cell = ship.cell(offset);
                cells[cell.row() * size + cell.column()] = Statement.SHIP;
            }
        }
        out.accept(Statement.of(Kind.HEADER));
        for (int row = 0; row < size; row++) {
            out.accept(new Statement(Kind.ROW, Character.toString('a' + row), new String(cells, row * size, size)));
        }
        out.accept(Statement.of(Kind.BLANK));
    }

    private String refusal(Ship ship, Outcome outcome) {
        return outcome instanceof Outcome.Overlap overlap
                ? named(ship) + " crosses " + named(ships.get(overlap.ship())) + ": they overlap at "
                        + Grid.lowerName(overlap.cell()) + "; expected free cells"
                : named(ship) + " runs off the board; expected all " + ship.length() + " cells within "
                        + Grid.extent(size).toLowerCase(Locale.ROOT);
    }

    private static String named(Ship ship) {
        return "the ship at " + Grid.lowerName(ship.bow());
    }
}
