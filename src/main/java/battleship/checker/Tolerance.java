package battleship.checker;

import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** How far a number may be from the answer's. It need only be within one of the two bounds. */
public record Tolerance(double absolute, double relative) {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");

    /** The value of a word that is a finite number in decimal notation. */
    public static OptionalDouble numberIn(String word) {
        double value = DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
        return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    boolean accepts(double answer, String word) {
        return numberIn(word).stream()
                .map(value -> Math.abs(value - answer))
                .anyMatch(error -> error <= absolute || error <= relative * Math.abs(answer));
    }
}
