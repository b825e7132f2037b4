package battleship.judge;

import org.jspecify.annotations.Nullable;

/**
 * A verdict and its grounds.
 *
 * @param message why the case did not pass, on one line; empty if it did
 */
public record Ruling(
        Verdict verdict, String message, @Nullable Difference difference) {

    static final Ruling ACCEPTED = new Ruling(Verdict.AC, "");

    Ruling(Verdict verdict, String message) {
        this(verdict, message, null);
    }
}
