package battleship.judge;

import org.jspecify.annotations.Nullable;

/**
 * Decides when the rest of one program's cases are skipped. It sees results in case order and overrules any that were
 * run ahead, so what is skipped does not depend on timing.
 */
final class SkipPolicy {
    private static final int TIME_OUTS_IN_A_ROW = 3;

    private final boolean failFast;
    private int timeOuts;
    private volatile @Nullable Judgement skipped;

    SkipPolicy(boolean failFast) {
        this.failFast = failFast;
    }

    /** Whether later runs still count. Any thread may ask. */
    boolean wantsMore() {
        return skipped == null;
    }

    /** Takes the next result in case order, and returns the one to report. */
    Result apply(Result result) {
        Judgement forTheRest = skipped;
        if (forTheRest != null) {
            boolean isBadTestCase = result.attempt() != null && result.verdict() == Verdict.BAD_INPUT;
            return isBadTestCase ? result : result.with(forTheRest);
        }
        timeOuts = result.verdict() == Verdict.TLE ? timeOuts + 1 : 0;
        boolean failed = result.verdict() != Verdict.AC && (result.verdict().isScored() || result.attempt() == null);
        if (failFast && failed) {
            skipped = new Judgement(Verdict.SKIPPED, "skipped after the first failure");
        } else if (timeOuts == TIME_OUTS_IN_A_ROW) {
            skipped = new Judgement(Verdict.SKIPPED, "skipped after " + TIME_OUTS_IN_A_ROW + " time-outs in a row");
        }
        return result;
    }
}
