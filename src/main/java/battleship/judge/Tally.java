package battleship.judge;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** Results counted by verdict. */
public final class Tally {

    private final Map<Verdict, Long> counts = new EnumMap<>(Verdict.class);

    public void add(Verdict verdict) {
        counts.merge(verdict, 1L, Long::sum);
    }

    /** The verdicts that occurred, in their declared order. */
    public Map<Verdict, Long> counts() {
        return Collections.unmodifiableMap(counts);
    }

    public long total() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    public long passed() {
        return counts.getOrDefault(Verdict.AC, 0L);
    }

    public long failed() {
        return total() - passed();
    }
}
