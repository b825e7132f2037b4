package battleship.load;

import java.time.Duration;
import java.util.Locale;
import java.util.OptionalDouble;

/** A limit on a percentile of the latency, which fails the test if it is broken. */
public record LatencyLimit(Kind kind, Duration most) {
    public enum Kind {
        P99(99),
        MAX(100);

        private final double percentile;

        Kind(double percentile) {
            this.percentile = percentile;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public double millis() {
        return most.toNanos() / 1e6;
    }

    /** In milliseconds; empty if no shot was measured. */
    public OptionalDouble measuredIn(IntervalStats whole) {
        return whole.hasLatencies() ? OptionalDouble.of(whole.millisAt(kind.percentile)) : OptionalDouble.empty();
    }

    /** What was not measured has not held. */
    public boolean heldIn(IntervalStats whole) {
        return measuredIn(whole).stream().anyMatch(measured -> measured <= millis());
    }
}
