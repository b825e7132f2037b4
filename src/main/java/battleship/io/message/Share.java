package battleship.io.message;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A part of a whole, from 0 to 1, as people write it. */
public final class Share {
    public static final String EXPECTED = "a share from 0% to 100%, such as 70%";

    private static final Pattern WRITTEN = Pattern.compile("(\\d{1,3}(?:[.,]\\d{1,2})?) ?(%)?");

    private Share() {}

    /** Without its sign, a number below 1 is a fraction and one above it a percentage. 1 could be either. */
    public static Optional<Double> parse(String text) {
        Matcher written = WRITTEN.matcher(text);
        if (!written.matches()) {
            return Optional.empty();
        }
        BigDecimal number = new BigDecimal(written.group(1).replace(',', '.'));
        int againstOne = written.group(2) == null ? number.compareTo(BigDecimal.ONE) : 1;
        return Optional.of((againstOne < 0 ? number : number.movePointLeft(2)).doubleValue())
                .filter(share -> againstOne != 0 && share <= 1);
    }

    /** "70%". */
    public static String inPercent(double share) {
        return BigDecimal.valueOf(share)
                        .movePointRight(2)
                        .setScale(2, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }
}
