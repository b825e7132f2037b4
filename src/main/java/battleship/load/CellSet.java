package battleship.load;

import battleship.game.rules.Cell;
import java.util.Arrays;

/** A set of cells, which are numbered row by row. The first 128 are in the object itself, which spares a usual game a cache miss. */
final class CellSet {
    private static final long[] NONE = {};

    private long low;
    private long high;
    private long[] further = NONE;

    static int numberOf(Cell cell, int size) {
        return cell.row() * size + cell.column();
    }

    static Cell numbered(int number, int size) {
        return new Cell(number / size, number % size);
    }

    void add(int cell) {
        int index = cell / Long.SIZE;
        if (index == 0) {
            low |= 1L << cell;
        } else if (index == 1) {
            high |= 1L << cell;
        } else {
            further = index - 2 < further.length ? further : Arrays.copyOf(further, index - 1);
            further[index - 2] |= 1L << cell;
        }
    }

    boolean has(int cell) {
        return (word(cell / Long.SIZE) >>> cell & 1) != 0;
    }

    int countOutside(CellSet others) {
        int count = Long.bitCount(low & ~others.low) + Long.bitCount(high & ~others.high);
        for (int i = 0; i < further.length; i++) {
            count += Long.bitCount(further[i] & ~others.word(i + 2));
        }
        return count;
    }

    private long word(int index) {
        if (index < 2) {
            return index == 0 ? low : high;
        }
        return index - 2 < further.length ? further[index - 2] : 0;
    }
}
