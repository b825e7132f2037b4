package battleship.format;

import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.text.Visible;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The classic board: rows A to J, columns 1 to 10. */
public final class Grid {

    public static final int SIZE = 10;

    private static final String CELLS = "a cell from A1 to J10";

    private Grid() {}

    /** Whether the field is a letter and a number, on the board or not. */
    public static boolean looksLikeCell(Field field) {
        return rowOf(field) >= 0 && field.hasOnlyDigitsFrom(1);
    }

    public static Cell cell(Field field) throws BadInput {
        if (!looksLikeCell(field)) {
            throw field.unexpected(CELLS);
        }
        Cell cell = new Cell(rowOf(field), field.digitsFrom(1) - 1);
        if (!cell.isOn(SIZE)) {
            throw new BadInput(field.line(), Visible.quoted(field.text()) + " is off the board; expected " + CELLS);
        }
        return cell;
    }

    /** Reads a shot at the only board, or null at the end of the input. */
    public static @Nullable Turn shot(Fields fields) throws BadInput {
        Field target = fields.poll();
        return target == null ? null : new Turn(new Move.Fire(0, cell(target)), target.line());
    }

    /** "E7". */
    public static String upperName(Cell cell) {
        return lowerName(cell).toUpperCase(Locale.ROOT);
    }

    /** "e7". */
    public static String lowerName(Cell cell) {
        return (char) ('a' + cell.row()) + Integer.toString(cell.column() + 1);
    }

    private static int rowOf(Field field) {
        char letter = field.text().isEmpty() ? ' ' : field.text().charAt(0);
        if (letter >= 'a' && letter <= 'z') {
            return letter - 'a';
        }
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' : -1;
    }
}
