package battleship.game.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board of the classic size, whose cells are bits in the object itself. Among thousands of games, a miss then touches no other memory. */
final class SmallBoard extends Board {
    /** Its cells fit in two words. */
    static final int LARGEST = 11;

    private long takenLow;
    private long takenHigh;
    private long struckLow;
    private long struckHigh;

    SmallBoard(Setup setup) {
        super(setup);
    }

    @Override
    Content contentOf(Cell cell) {
        if (((takenLow & low(cell)) | (takenHigh & high(cell))) == 0) {
            return Content.WATER;
        }
        return ((struckLow & low(cell)) | (struckHigh & high(cell))) == 0 ? Content.SHIP : Content.HIT;
    }

    @Override
    int numberAt(Cell cell, List<Ship> fleet) {
        int number = 0;
        while (!fleet.get(number).covers(cell)) {
            number++;
        }
        return number;
    }

    @Override
    @Nullable
    Cell firstTaken(Ship ship) {
        for (int offset = 0; offset < ship.length(); offset++) {
            if (contentOf(ship.cell(offset)) != Content.WATER) {
                return ship.cell(offset);
            }
        }
        return null;
    }

    @Override
    void take(int number, Ship ship) {
        for (int offset = 0; offset < ship.length(); offset++) {
            takenLow |= low(ship.cell(offset));
            takenHigh |= high(ship.cell(offset));
        }
    }

    @Override
    void strike(Cell cell) {
        struckLow |= low(cell);
        struckHigh |= high(cell);
    }

    /** The cell's bit in the first word; none if it is in the second. */
    private static long low(Cell cell) {
        return indexOf(cell) < Long.SIZE ? 1L << indexOf(cell) : 0;
    }

    private static long high(Cell cell) {
        return indexOf(cell) < Long.SIZE ? 0 : 1L << (indexOf(cell) - Long.SIZE);
    }

    private static int indexOf(Cell cell) {
        return cell.row() * LARGEST + cell.column();
    }
}
