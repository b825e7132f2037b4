package battleship.io.message;

import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers as people and programs write them. */
public final class Decimals {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");

    private Decimals() {}

    /** The value of a word that is a finite number in decimal notation. */
    public static OptionalDouble valueOf(String word) {
        double value = DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
        return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }
}
