package battleship.format.sonar;

import battleship.format.BadInputException;
import battleship.format.Grid;
import battleship.format.OutputWriter;
import battleship.format.Turn;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The board once all ships are on it, then a line for each shot. */
final class SonarWriter implements OutputWriter {

    private final Wording wording;
    private final List<Ship> ships = new ArrayList<>();

    SonarWriter(Wording wording) {
        this.wording = wording;
    }

    @Override
    public void write(Turn turn, Outcome outcome, StringBuilder out) throws BadInputException {
        if (turn.move() instanceof Move.Place place) {
            if (!(outcome instanceof Outcome.Placed)) {
                throw new BadInputException(turn.line(), refusal(place.ship(), outcome));
            }
            ships.add(place.ship());
            if (ships.size() == Sonar.SHIPS) {
                draw(out);
            }
        } else if (turn.move() instanceof Move.Fire fire) {
            out.append(Grid.lowerName(fire.target()));
            if (outcome instanceof Outcome.Echo echo) {
                out.append(wording.miss()).append(echo.distance()).append('\n');
            } else {
                out.append(wording.hit()).append('\n');
            }
        }
    }

    private void draw(StringBuilder out) {
        char[] cells = new char[Grid.SIZE * Grid.SIZE];
        Arrays.fill(cells, '.');
        for (Ship ship : ships) {
            for (int offset = 0; offset < ship.length(); offset++) {
                Cell cell = ship.cell(offset);
                cells[cell.row() * Grid.SIZE + cell.column()] = 'X';
            }
        }
        out.append("  12345678910\n");
        for (int row = 0; row < Grid.SIZE; row++) {
            out.append((char) ('a' + row))
                    .append(' ')
                    .append(cells, row * Grid.SIZE, Grid.SIZE)
                    .append('\n');
        }
        out.append('\n');
    }

    private String refusal(Ship ship, Outcome outcome) {
        return outcome instanceof Outcome.Overlap overlap
                ? named(ship) + " crosses " + named(ships.get(overlap.ship())) + ": they overlap at "
                        + Grid.lowerName(overlap.cell()) + "; expected free cells"
                : named(ship) + " runs off the board; expected all " + ship.length() + " cells within a1 to j10";
    }

    private static String named(Ship ship) {
        return "the ship at " + Grid.lowerName(ship.bow());
    }
}
