package battleship.grade.diagnosis;

import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.result.Result;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The processor time that all of one student's unscored runs share. It goes by their results in order and not by the clock, so it
 * ends alike under load and from a cache.
 */
final class RunBudget {
    private static final Duration WHOLE = Duration.ofSeconds(10);

    /** Starting and judging a run costs this too, and it bounds their number. */
    private static final Duration LEAST_A_RUN = Duration.ofMillis(20);

    /** A run that is stopped at a limit may have waited for long without using the processor. */
    private static final Duration LEAST_AT_A_LIMIT = WHOLE.dividedBy(2);

    private final AtomicLong nanosLeft = new AtomicLong(WHOLE.toNanos());

    /** Takes the next run in order, and says whether it was begun within the budget. */
    boolean pay(Duration cpuTime, boolean atLimit) {
        return nanosLeft.getAndAdd(-Math.max(cpuTime.toNanos(), (atLimit ? LEAST_AT_A_LIMIT : LEAST_A_RUN).toNanos()))
                > 0;
    }

    boolean pay(Result result) {
        Crash crash = result.evidence().crash();
        return pay(result.usage().cpuTime(), crash != null && crash.atLimit());
    }

    /** Any thread may ask. */
    boolean isLeft() {
        return nanosLeft.get() > 0;
    }
}
