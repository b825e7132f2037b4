package battleship.report;

import battleship.suite.score.Score;
import java.math.BigDecimal;

/** Turns a score into a gradebook's points, out of a {@code maximum}. */
public record PointScale(BigDecimal maximum) {
    private static final int PLACES = 2;

    /** To a hundredth, where only a full score gets the maximum. */
    public BigDecimal pointsFor(Score score) {
        return Score.plain(score.outOf(maximum, PLACES));
    }

    @Override
    public String toString() {
        return maximum.stripTrailingZeros().toPlainString();
    }
}
