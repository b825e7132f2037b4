package battleship.game.format.grid;

import battleship.game.format.GameRecord;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.List;

/** One of the eight ways to turn or mirror the board, so that a case built for one corner tests them all. */
public record Symmetry(boolean transposed, boolean bottom, boolean right) {

    public static List<Symmetry> all() {
        List<Symmetry> all = new ArrayList<>();
        for (int bits = 0; bits < 8; bits++) {
            all.add(new Symmetry((bits & 1) != 0, (bits & 4) != 0, (bits & 2) != 0));
        }
        return all;
    }

    /** Where it takes a horizontal ship in the top left corner: "bottom-right-vertical". */
    public String name() {
        return (bottom ? "bottom" : "top") + (right ? "-right" : "-left") + (transposed ? "-vertical" : "-horizontal");
    }

    /** For a game that has only placements. */
    public GameRecord apply(GameRecord fleet) {
        return fleet.with(Fleets.ships(fleet).stream()
                .map(ship -> new Move.Place(0, apply(ship, fleet.setup().size())))
                .toList());
    }

    public Ship apply(Ship ship, int size) {
        Cell one = apply(ship.bow(), size);
        Cell other = apply(ship.stern(), size);
        Cell bow = new Cell(Math.min(one.row(), other.row()), Math.min(one.column(), other.column()));
        return transposed ? ship.movedTo(bow).turned() : ship.movedTo(bow);
    }

    private Cell apply(Cell cell, int size) {
        int row = transposed ? cell.column() : cell.row();
        int column = transposed ? cell.row() : cell.column();
        return new Cell(bottom ? size - 1 - row : row, right ? size - 1 - column : column);
    }
}
