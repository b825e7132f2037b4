package battleship.report.gradebook;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as sheets write them, with a decimal point or a decimal comma. */
final class CellNumber {
    private static final Pattern NUMBER =
            Pattern.compile("([-+]?(?:\\d*|\\d{1,3}(?:[,.' ]\\d{3})+(?=[.,]\\d\\d?$)))(?:[.,](\\d+))?(?<=\\d)");
    private static final Pattern THOUSANDS_OR_DECIMALS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

    private CellNumber() {}

    static Optional<BigDecimal> of(String cell) {
        Matcher number = NUMBER.matcher(cell);
        return number.matches()
                ? Optional.of(new BigDecimal(number.group(1).replaceAll("[,.' ]", "")
                        + (number.group(2) == null ? "" : "." + number.group(2))))
                : Optional.empty();
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    /** Whether it reads differently in different countries, as 1,000 does. */
    static boolean isAmbiguous(String cell) {
        return THOUSANDS_OR_DECIMALS.matcher(cell).matches();
    }
}
