package battleship.format;

import battleship.io.Escaper;
import battleship.rules.Cell;
import battleship.rules.Move;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The classic board: rows A to J, columns 1 to 10. */
public final class Grid {

    public static final int SIZE = 10;

    private static final String CELLS = "a cell from A1 to J10";

    private static final String[] LOWER_NAMES = new String[SIZE * SIZE];

    static {
        for (int i = 0; i < LOWER_NAMES.length; i++) {
            LOWER_NAMES[i] = spelt(i / SIZE, i % SIZE);
        }
    }

    private Grid() {}

    /** Whether the token is a letter and a number, on the board or not. */
    public static boolean looksLikeCell(Token token) {
        return token.lowerCaseAt(0) >= 'a' && token.lowerCaseAt(0) <= 'z' && token.digitsFrom(1) >= 0;
    }

    public static Cell cell(Token token) throws BadInputException {
        if (!looksLikeCell(token)) {
            throw token.unexpected(CELLS);
        }
        Cell cell = new Cell(token.lowerCaseAt(0) - 'a', token.digitsFrom(1) - 1);
        if (!cell.isOn(SIZE)) {
            throw new BadInputException(
                    token.line(), Escaper.quoted(token.text()) + " is off the board; expected " + CELLS);
        }
        return cell;
    }

    /** Reads a shot at the only board, or null at the end of the input. */
    public static @Nullable Turn shot(Tokens tokens) throws BadInputException {
        Token target = tokens.poll();
        return target == null ? null : new Turn(new Move.Fire(0, cell(target)), target.line());
    }

    /** "E7". */
    public static String upperName(Cell cell) {
        return lowerName(cell).toUpperCase(Locale.ROOT);
    }

    /** "e7". */
    public static String lowerName(Cell cell) {
        return cell.isOn(SIZE) ? LOWER_NAMES[cell.row() * SIZE + cell.column()] : spelt(cell.row(), cell.column());
    }

    private static String spelt(int row, int column) {
        return (char) ('a' + row) + Integer.toString(column + 1);
    }
}
