package battleship.judge;

import battleship.explain.Explanation;
import org.jspecify.annotations.Nullable;

/**
 * A verdict and its grounds.
 *
 * @param message why the case did not pass, on one line; empty if it did
 * @param log the compiler's message or the end of the program's stderr; often empty
 */
public record Ruling(
        Verdict verdict,
        String message,
        String log,
        @Nullable Difference difference,
        @Nullable Explanation explanation) {

    public static final Ruling ACCEPTED = new Ruling(Verdict.AC, "");

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    public Ruling(Verdict verdict, String message) {
        this(verdict, message, "");
    }

    public Ruling(Verdict verdict, String message, String log) {
        this(verdict, message, log, null, null);
    }
}
