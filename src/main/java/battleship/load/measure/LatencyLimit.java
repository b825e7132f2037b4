package battleship.load.measure;

import java.time.Duration;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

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
        if (!whole.hasLatencies()) {
            return OptionalDouble.empty();
        }
        // A standstill between two games delays no shot, and must not pass for that.
        DoubleStream standstills = kind == Kind.MAX
                ? whole.standstills().stream().mapToDouble(one -> one.seconds() * 1000)
                : DoubleStream.empty();
        return DoubleStream.concat(DoubleStream.of(whole.millisAt(kind.percentile)), standstills)
                .max();
    }

    /** What was not measured has not held. */
    public boolean heldIn(IntervalStats whole) {
        return measuredIn(whole).stream().anyMatch(measured -> measured <= millis());
    }
}
