package battleship.suite.score;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** So many points out of a maximum. Where the tests give no points, each case is worth one. */
public record Score(BigDecimal points, BigDecimal maximum) {
    private static final int PLACES = 4;

    public static Score of(double points, double maximum) {
        return new Score(rounded(points), rounded(maximum));
    }

    public boolean isFull() {
        return points.compareTo(maximum) == 0;
    }

    /** From 0 to 100, to a tenth, where only full points are 100. */
    public double percent() {
        return outOf(BigDecimal.valueOf(100), 1).doubleValue();
    }

    /** The same share of another maximum, which rounding never reaches. */
    public BigDecimal outOf(BigDecimal other, int places) {
        return isFull()
                ? other
                : other.multiply(points)
                        .divide(maximum, places, RoundingMode.HALF_UP)
                        .min(other.subtract(BigDecimal.valueOf(1, places)))
                        .max(BigDecimal.ZERO);
    }

    /** "20/100". */
    public String fraction() {
        return points.toPlainString() + "/" + maximum.toPlainString();
    }

    /** "20 of 100 points". */
    public String inWords() {
        return points.toPlainString() + " of " + maximum.toPlainString()
                + (maximum.compareTo(BigDecimal.ONE) == 0 ? " point" : " points");
    }

    /** Without needless zeros after its point, and so that it is written without an exponent. */
    public static BigDecimal plain(BigDecimal value) {
        BigDecimal shortest = value.stripTrailingZeros();
        return shortest.setScale(Math.max(0, shortest.scale()));
    }

    private static BigDecimal rounded(double value) {
        return plain(BigDecimal.valueOf(value).setScale(PLACES, RoundingMode.HALF_UP));
    }
}
