package battleship.suite.checker;

import battleship.io.message.Decimals;

/** How far a number may be from the answer's. It need only be within one of the two bounds. */
public record Tolerance(double absolute, double relative) {
    boolean accepts(double answer, String word) {
        return Decimals.valueOf(word).stream()
                .map(value -> Math.abs(value - answer))
                .anyMatch(error -> error <= absolute || error <= relative * Math.abs(answer));
    }
}
