package battleship.checker;

import org.jspecify.annotations.Nullable;

/**
 * What an output validator says of an output.
 *
 * @param fault null if it is accepted
 * @param log the validator's own words
 */
public record Ruling(Mismatch.@Nullable Kind fault, String message, String log) {
    public static final Ruling ACCEPTED = new Ruling(null, "", "");

    static Ruling wrong(String message) {
        return new Ruling(Mismatch.Kind.WRONG, message, "");
    }
}
