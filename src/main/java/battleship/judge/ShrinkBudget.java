package battleship.judge;

import java.time.Duration;

/** Bounds a shrinking by its results and not by the clock, so that it ends alike under load and from a cache. */
final class ShrinkBudget {
    private static final int MOST_RUNS = 150;
    private static final Duration MOST_TIME = Duration.ofSeconds(20);

    private int runs;
    private Duration time = Duration.ZERO;
    private volatile boolean left = true;

    /** Takes the next result in order, and says whether it is within the budget. */
    boolean pay(Result result) {
        boolean within = left;
        time = time.plus(result.time());
        left = within && ++runs < MOST_RUNS && time.compareTo(MOST_TIME) < 0 && result.verdict() != Verdict.TLE;
        return within;
    }

    /** Any thread may ask. */
    boolean isLeft() {
        return left;
    }
}
