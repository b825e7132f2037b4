package battleship.format;

/**
 * Where a case departs from the judge's statement.
 *
 * @param move the move's place in the case, from 0
 * @param open the statement does not forbid it, but does not say what the answer is
 */
public record Finding(int move, boolean open, String message) {

    public static Finding breach(int move, String message) {
        return new Finding(move, false, message);
    }

    public static Finding open(int move, String message) {
        return new Finding(move, true, message);
    }
}
