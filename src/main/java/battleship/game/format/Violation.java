package battleship.game.format;

/**
 * Where a case departs from the judge's statement.
 *
 * @param move the move's place in the case, from 0
 * @param open the statement does not forbid it, but does not say what the answer is
 */
public record Violation(int move, boolean open, String message) {

    public static Violation forbidden(int move, String message) {
        return new Violation(move, false, message);
    }

    public static Violation open(int move, String message) {
        return new Violation(move, true, message);
    }
}
