package battleship.load;

import battleship.format.Grid;
import battleship.rules.Cell;

/** A set of cells of the classic grid, as 128 bits. Cells are numbered row by row. */
final class CellSet {

    static final int COUNT = Grid.SIZE * Grid.SIZE;

    private long low;
    private long high;

    static int numberOf(Cell cell) {
        return cell.row() * Grid.SIZE + cell.column();
    }

    static Cell numbered(int number) {
        return new Cell(number / Grid.SIZE, number % Grid.SIZE);
    }

    void add(int cell) {
        low |= cell < Long.SIZE ? 1L << cell : 0;
        high |= cell < Long.SIZE ? 0 : 1L << cell;
    }

    boolean has(int cell) {
        return ((cell < Long.SIZE ? low : high) >>> cell & 1) != 0;
    }

    int countOutside(CellSet others) {
        return Long.bitCount(low & ~others.low) + Long.bitCount(high & ~others.high);
    }
}
