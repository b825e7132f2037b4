package battleship.judge;

import battleship.checker.Difference;
import battleship.diagnosis.Explanation;
import org.jspecify.annotations.Nullable;

/**
 * A verdict and the reasons for it.
 *
 * @param message why the case did not pass, on one line; empty if it did
 * @param log the compiler's message or the end of the program's stderr; often empty
 */
public record Judgement(
        Verdict verdict,
        String message,
        String log,
        @Nullable Difference difference,
        @Nullable Explanation explanation) {

    public static final Judgement ACCEPTED = new Judgement(Verdict.AC, "");

    static final Judgement NOT_WANTED = new Judgement(Verdict.SKIPPED, "skipped");

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    public Judgement(Verdict verdict, String message) {
        this(verdict, message, "");
    }

    public Judgement(Verdict verdict, String message, String log) {
        this(verdict, message, log, null, null);
    }

    Judgement with(@Nullable Explanation reason) {
        return new Judgement(verdict, message, log, difference, reason);
    }
}
