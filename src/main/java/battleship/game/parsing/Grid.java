package battleship.game.parsing;

import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.io.message.Escaper;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The names of cells on a board whose rows have letters and whose columns count from 1. */
public final class Grid {

    /** There are no more letters. */
    public static final int LARGEST = 26;

    private static final String[] LOWER_NAMES = new String[LARGEST * LARGEST];

    static {
        for (int i = 0; i < LOWER_NAMES.length; i++) {
            LOWER_NAMES[i] = spelt(i / LARGEST, i % LARGEST);
        }
    }

    private Grid() {}

    /** Whether the token is a letter and a number, on the board or not. */
    public static boolean looksLikeCell(Token token) {
        return token.lowerCaseAt(0) >= 'a' && token.lowerCaseAt(0) <= 'z' && token.digitsFrom(1) >= 0;
    }

    public static Cell cell(Token token, int size) throws BadInputException {
        if (!looksLikeCell(token)) {
            throw token.unexpected("a cell from " + extent(size));
        }
        Cell cell = new Cell(token.lowerCaseAt(0) - 'a', token.digitsFrom(1) - 1);
        if (!cell.isOn(size)) {
            throw new BadInputException(
                    token.line(),
                    Escaper.quoted(token.text()) + " is off the board; expected a cell from " + extent(size));
        }
        return cell;
    }

    /** Reads a shot at the only board, or null at the end of the input. */
    public static @Nullable Turn shot(Tokens tokens, int size) throws BadInputException {
        Token target = tokens.poll();
        return target == null ? null : new Turn(new Move.Fire(0, cell(target, size)), target.line());
    }

    public static String shotRequest(int size) {
        return "a cell to shoot at, from " + extent(size);
    }

    /** "A1 to J10". */
    public static String extent(int size) {
        return "A1 to " + upperName(new Cell(size - 1, size - 1));
    }

    /** "E7". */
    public static String upperName(Cell cell) {
        return lowerName(cell).toUpperCase(Locale.ROOT);
    }

    /** "e7". */
    public static String lowerName(Cell cell) {
        return cell.isOn(LARGEST)
                ? LOWER_NAMES[cell.row() * LARGEST + cell.column()]
                : spelt(cell.row(), cell.column());
    }

    private static String spelt(int row, int column) {
        return Character.toString('a' + row).concat(Integer.toString(column + 1));
    }
}
