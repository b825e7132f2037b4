package battleship.format.grid;

import battleship.format.GameRecord;
import battleship.format.Grid;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Orientation;
import battleship.rules.Ship;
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

    public GameRecord apply(GameRecord game) {
        return game.with(game.moves().stream().map(this::apply).toList());
    }

    public Move apply(Move move) {
        if (!(move instanceof Move.Place place)) {
            return new Move.Fire(move.board(), apply(((Move.Fire) move).target()));
        }
        Cell one = apply(place.ship().bow());
        Cell other = apply(place.ship().stern());
        Cell bow = new Cell(Math.min(one.row(), other.row()), Math.min(one.column(), other.column()));
        Orientation way = place.ship().orientation();
        return new Move.Place(move.board(), new Ship(bow, place.ship().length(), transposed ? way.other() : way));
    }

    private Cell apply(Cell cell) {
        int row = transposed ? cell.column() : cell.row();
        int column = transposed ? cell.row() : cell.column();
        return new Cell(bottom ? Grid.SIZE - 1 - row : row, right ? Grid.SIZE - 1 - column : column);
    }
}
