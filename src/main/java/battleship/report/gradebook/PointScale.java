package battleship.report.gradebook;

import battleship.judge.VerdictCounts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/** Turns the cases passed into points, out of a {@code maximum}. */
public record PointScale(BigDecimal maximum) {
    private static final int PLACES = 2;

    /** To a hundredth, where the maximum means every case. Empty if there is no score. */
    Optional<BigDecimal> pointsFor(VerdictCounts counts) {
        if (!counts.hasScore()) {
            return Optional.empty();
        }
        if (counts.passed() == counts.scored()) {
            return Optional.of(maximum.stripTrailingZeros());
        }
        BigDecimal share = maximum.multiply(BigDecimal.valueOf(counts.passed()))
                .divide(BigDecimal.valueOf(counts.scored()), PLACES, RoundingMode.HALF_UP);
        return Optional.of(
                share.min(maximum.subtract(BigDecimal.valueOf(1, PLACES))).stripTrailingZeros());
    }

    @Override
    public String toString() {
        return maximum.stripTrailingZeros().toPlainString();
    }
}
