package battleship.game.rules;

import java.util.Arrays;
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

    private static final int TAKEN_BY_ROW = 0;
    private static final int STRUCK_BY_ROW = 1;
    private static final int TAKEN_BY_COLUMN = 2;
    private static final int KINDS = 3;

    private final long[] words;

    private int[] ships = new int[Board.USUAL_FLEET];
    private int shipCount;

    Sector(int boardSize) {
        words = new long[KINDS * Math.min(SIDE, boardSize)];
    }

    /** The first taken cell under a stretch of ship that lies within this sector. */
    @Nullable
    Cell firstTaken(Ship stretch) {
        Cell bow = stretch.bow();
        long lane = stretch.isHorizontal()
                ? words[at(bow.row(), TAKEN_BY_ROW)] >>> bow.column()
                : words[at(bow.column(), TAKEN_BY_COLUMN)] >>> bow.row();
        int free = Long.numberOfTrailingZeros(lane);
        return free < stretch.length() ? stretch.cell(free) : null;
    }

    void add(int ship, Ship stretch) {
        if (shipCount == ships.length) {
            ships = Arrays.copyOf(ships, 2 * shipCount);
        }
        ships[shipCount++] = ship;
        for (int offset = 0; offset < stretch.length(); offset++) {
            Cell cell = stretch.cell(offset);
            words[at(cell.row(), TAKEN_BY_ROW)] |= 1L << cell.column();
            words[at(cell.column(), TAKEN_BY_COLUMN)] |= 1L << cell.row();
        }
    }

    boolean isTaken(Cell cell) {
        return (words[at(cell.row(), TAKEN_BY_ROW)] & (1L << cell.column())) != 0;
    }

    /** The number of the ship on a taken cell. */
    int shipAt(Cell cell, List<Ship> fleet) {
        for (int i = 0; i < shipCount; i++) {
            if (fleet.get(ships[i]).covers(cell)) {
                return ships[i];
            }
        }
        throw new IllegalArgumentException("no ship at " + cell);
    }

    boolean isStruck(Cell cell) {
        return (words[at(cell.row(), STRUCK_BY_ROW)] & (1L << cell.column())) != 0;
    }

    void strike(Cell cell) {
        words[at(cell.row(), STRUCK_BY_ROW)] |= 1L << cell.column();
    }

    private static int at(int lane, int kind) {
        return lane % SIDE * KINDS + kind;
    }
}
