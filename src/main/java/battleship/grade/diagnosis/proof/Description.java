package battleship.grade.diagnosis.proof;

import battleship.game.situation.Situation;
import battleship.grade.diagnosis.finding.Condition;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Conditions that seem to set a fault's wrong answers apart from the right ones. A {@link ConditionTrial} must confirm them.
 *
 * @param wrong how many of the wrong answers meet them all
 * @param right how many of the others do
 */
record Description(List<Condition> conditions, int wrong, int right) {
    /** With a third, some set fits almost any few failures. */
    private static final int MOST_CONDITIONS = 2;

    /** A condition must make the wrong answers e^5, or some 150 times, likelier to be worth its words. */
    private static final double COST = 5;

    private static final double MORE_FOR_A_BOUND = 1.5;

    /** Fewer wrong answers have something in common whatever their cause. */
    private static final int FEWEST = 3;

    /**
     * The fewest conditions that hold for every wrong answer and for the fewest others.
     *
     * @param weight for how many independent findings the wrong answers count
     */
    static Description ofAll(List<Situation> wrong, List<Situation> others, int weight) {
        Map<BitSet, Condition> candidates = new LinkedHashMap<>();
        Condition.sharedBy(wrong).stream()
                .sorted(Comparator.comparing(Condition::isBound))
                .forEach(condition -> {
                    BitSet meeting = new BitSet();
                    IntStream.range(0, others.size())
                            .filter(i -> condition.holdsIn(others.get(i)))
                            .forEach(meeting::set);
                    if (meeting.cardinality() < others.size()) {
                        candidates.putIfAbsent(meeting, condition);
                    }
                });
        BitSet all = new BitSet();
        all.set(0, others.size());
        ToDoubleFunction<Description> worth =
                one -> weight * Math.log((double) (wrong.size() + others.size()) / (one.wrong + one.right))
                        - one.conditions.stream()
                                .mapToDouble(condition -> (condition.feature().isRemote() ? 2 * COST + 1 : COST)
                                        + (condition.isBound() ? MORE_FOR_A_BOUND : 0))
                                .sum();
        Description none = new Description(List.of(), wrong.size(), others.size());
        return wrong.size() < FEWEST
                ? none
                : best(
                        none,
                        all,
                        List.copyOf(candidates.entrySet()),
                        one -> one.isTelling(others.size()) ? worth.applyAsDouble(one) : -1);
    }

    /** One that leaves many right answers in would send a student looking in the wrong place. */
    private boolean isTelling(int others) {
        boolean remote =
                conditions.stream().anyMatch(condition -> condition.feature().isRemote());
        return conditions.isEmpty() || (remote ? 5 * right <= wrong : 3 * right <= others);
    }

    private static Description best(
            Description soFar,
            BitSet meeting,
            List<Map.Entry<BitSet, Condition>> candidates,
            ToDoubleFunction<Description> worth) {
        Description best = soFar;
        for (int i = 0; i < candidates.size() && soFar.conditions.size() < MOST_CONDITIONS && soFar.right > 0; i++) {
            BitSet fewer = (BitSet) meeting.clone();
            fewer.and(candidates.get(i).getKey());
            // One that rules out few is more likely chance than cause.
            if (5 * fewer.cardinality() <= 4 * soFar.right) {
                List<Condition> more = Stream.concat(
                                soFar.conditions.stream(),
                                Stream.of(candidates.get(i).getValue()))
                        .toList();
                Description longer = best(
                        new Description(more, soFar.wrong, fewer.cardinality()),
                        fewer,
                        candidates.subList(i + 1, candidates.size()),
                        worth);
                best = worth.applyAsDouble(longer) > worth.applyAsDouble(best) ? longer : best;
            }
        }
        return best;
    }
}
