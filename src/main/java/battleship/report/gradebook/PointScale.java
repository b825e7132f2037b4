package battleship.report.gradebook;

import battleship.report.Mark;
import java.math.BigDecimal;
import java.util.Optional;

/** Turns a score into a gradebook's points, out of a {@code maximum}. */
public record PointScale(BigDecimal maximum) {
    private static final int PLACES = 2;

    /** To a hundredth, where only a full score gets the maximum. Empty if there is no score. */
    Optional<BigDecimal> pointsFor(Mark mark) {
        return mark.score().map(score -> score.outOf(maximum, PLACES).stripTrailingZeros());
    }

    @Override
    public String toString() {
        return maximum.stripTrailingZeros().toPlainString();
    }
}
