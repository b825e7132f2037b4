package battleship.grade.pipeline;

import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.Verdict;
import battleship.io.message.Messages;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of one program's cases are skipped: those that the user's rules give up, and those that would only time
 * out for points that are lost already. It sees results in case order and overrules any that were run ahead, so what is
 * skipped does not depend on timing.
 */
final class SkipPolicy {
    private static final int TIME_OUTS_IN_A_LOST_GROUP = 3;
    private static final Judgement GROUP_IS_LOST = new Judgement(
            Verdict.SKIPPED,
            "skipped after " + TIME_OUTS_IN_A_LOST_GROUP + " time-outs in a group whose points are lost");

    private final SkipRules rules;
    private final Map<Object, Integer> timeOutsByGroup = new ConcurrentHashMap<>();
    private int timeOuts;
    private volatile @Nullable Judgement forTheRest;

    SkipPolicy(SkipRules rules) {
        this.rules = rules;
    }

    /** Whether a run still counts. Any thread may ask. Two cases have the same {@code group} only if they are lost together. */
    boolean wants(Object group) {
        return reasonToSkip(group) == null;
    }

    /** Takes the next result in case order, and returns the one to report. */
    Result apply(Result result, Object group) {
        Judgement skipped = reasonToSkip(group);
        if (skipped != null) {
            boolean isBadTestCase = !result.isReferees() && result.verdict() == Verdict.BAD_INPUT;
            return isBadTestCase ? result : result.with(skipped);
        }
        if (result.verdict() == Verdict.TLE && !result.hasPartialCredit()) {
            timeOuts++;
            timeOutsByGroup.merge(group, 1, Integer::sum);
        }
        boolean failed = result.verdict() != Verdict.AC && (result.verdict().isScored() || result.isReferees());
        if (rules.failFast() && failed) {
            forTheRest = new Judgement(Verdict.SKIPPED, "skipped after the first failure");
        } else if (timeOuts == rules.mostTimeOuts()) {
            forTheRest = new Judgement(Verdict.SKIPPED, "skipped after " + Messages.count(timeOuts, "time-out"));
        }
        return result;
    }

    private @Nullable Judgement reasonToSkip(Object group) {
        if (forTheRest != null || timeOutsByGroup.isEmpty()) {
            return forTheRest;
        }
        return timeOutsByGroup.getOrDefault(group, 0) >= TIME_OUTS_IN_A_LOST_GROUP ? GROUP_IS_LOST : null;
    }
}
