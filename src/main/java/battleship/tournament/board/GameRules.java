package battleship.tournament.board;

import battleship.game.format.Exercise;
import battleship.game.parsing.Grid;
import battleship.game.rules.Cell;
import battleship.game.rules.Ship;
import java.util.List;

/**
 * The board and fleet of every game. Cells are numbered row by row, from 0.
 *
 * @param shipsMayTouch if not, not even at a corner
 */
public record GameRules(int size, List<Integer> lengths, boolean shipsMayTouch) {
    public static GameRules of(Exercise exercise) {
        return new GameRules(exercise.size(), exercise.lengths(), exercise.shipsMayTouch());
    }

    /** Also the most shots that a game may take. */
    public int cells() {
        return size * size;
    }

    public int shipCells() {
        return lengths.stream().mapToInt(Integer::intValue).sum();
    }

    public Cell cell(int number) {
        return new Cell(number / size, number % size);
    }

    public int numberOf(Cell cell) {
        return cell.row() * size + cell.column();
    }

    /** "D5". */
    public String nameOf(int number) {
        return Grid.upperName(cell(number));
    }

    /** Whether two ships may lie on one board. */
    public boolean allows(Ship one, Ship other) {
        return one.distanceTo(other) > (shipsMayTouch ? 0 : 1);
    }

    /** How many ships there are of each length, from 0 to the size. */
    int[] shipsByLength() {
        int[] counts = new int[size + 1];
        lengths.forEach(length -> counts[length]++);
        return counts;
    }
}
