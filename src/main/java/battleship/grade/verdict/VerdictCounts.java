package battleship.grade.verdict;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;

/** Results counted by verdict. */
public final class VerdictCounts {

    private final Map<Verdict, Long> byVerdict = new EnumMap<>(Verdict.class);

    public void add(Verdict verdict) {
        byVerdict.merge(verdict, 1L, Long::sum);
    }

    /** The verdicts that occurred, from best to worst. */
    public Map<Verdict, Long> byVerdict() {
        return Collections.unmodifiableMap(byVerdict);
    }

    public long of(Verdict verdict) {
        return byVerdict.getOrDefault(verdict, 0L);
    }

    public long total() {
        return byVerdict.values().stream().mapToLong(Long::longValue).sum();
    }

    public long passed() {
        return of(Verdict.AC);
    }

    public long failed() {
        return total() - passed();
    }

    /** Whether there was a worker for every run. */
    public boolean isComplete() {
        return of(Verdict.UNJUDGED) == 0;
    }

    /** A score comes from all the cases, so one that was left unjudged through no fault of the tests leaves none. */
    public boolean hasScore() {
        return scored() > 0 && !worst().withholdsScore();
    }

    /** The number of cases that its score is out of, or 0 if it has none. */
    public long outOf() {
        return hasScore() ? scored() : 0;
    }

    /** The results that say something of the program. */
    public long scored() {
        return byVerdict.keySet().stream()
                .filter(Verdict::isScored)
                .mapToLong(this::of)
                .sum();
    }

    /** The worst verdict that was scored, or why there is no score. */
    public Verdict worst() {

        return byVerdict.keySet().stream()
                .max(Comparator.comparing(Verdict::withholdsScore)
                        .thenComparing(Verdict::isScored)
                        .thenComparing(Comparator.naturalOrder()))
                .orElse(Verdict.AC);
    }
}
