package battleship.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A square of up to 64 by 64 cells that holds part of a ship.
 *
 * <p>Taken cells are kept as bits both by row and by column, so one word answers whether a ship's way through the
 * sector is free. Java shifts a {@code long} modulo 64, which turns a board coordinate into its bit.
 */
final class Sector {

    static final int SIDE = Long.SIZE;

    private final long[] takenByRow;
    private final long[] takenByColumn;
    private final long[] struckByRow;
    private final List<Hull> hulls = new ArrayList<>();

    Sector(int boardSize) {
        int side = Math.min(SIDE, boardSize);
        takenByRow = new long[side];
        takenByColumn = new long[side];
        struckByRow = new long[side];
    }

    /** The first taken cell under a stretch of ship that lies within this sector. */
    @Nullable
    Cell firstTaken(Ship stretch) {
        Cell bow = stretch.bow();
        long lane = stretch.isHorizontal()
                ? takenByRow[bow.row() % SIDE] >>> bow.column()
                : takenByColumn[bow.column() % SIDE] >>> bow.row();
        int free = Long.numberOfTrailingZeros(lane);
        return free < stretch.length() ? stretch.cell(free) : null;
    }

    void add(Hull hull, Ship stretch) {
        hulls.add(hull);
        for (int offset = 0; offset < stretch.length(); offset++) {
            Cell cell = stretch.cell(offset);
            takenByRow[cell.row() % SIDE] |= 1L << cell.column();
            takenByColumn[cell.column() % SIDE] |= 1L << cell.row();
        }
    }

    boolean isTaken(Cell cell) {
        return (takenByRow[cell.row() % SIDE] & (1L << cell.column())) != 0;
    }

    /** The ship on a taken cell. */
    Hull hullAt(Cell cell) {
        for (Hull hull : hulls) {
            if (hull.ship().covers(cell)) {
                return hull;
            }
        }
        throw new IllegalArgumentException("no ship at " + cell);
    }

    boolean isStruck(Cell cell) {
        return (struckByRow[cell.row() % SIDE] & (1L << cell.column())) != 0;
    }

    void strike(Cell cell) {
        struckByRow[cell.row() % SIDE] |= 1L << cell.column();
    }
}
