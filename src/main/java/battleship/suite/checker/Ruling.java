package battleship.suite.checker;

import org.jspecify.annotations.Nullable;

/**
 * What an output validator says of an output.
 *
 * @param fault null if it is accepted
 * @param forStudent the validator's own words to the student
 * @param forTeacher those that only the teacher may see
 */
public record Ruling(Mismatch.@Nullable Kind fault, String message, String forStudent, String forTeacher) {
    public static final Ruling ACCEPTED = new Ruling(null, "");

    public Ruling(Mismatch.@Nullable Kind fault, String message) {
        this(fault, message, "", "");
    }

    static Ruling wrong(String message) {
        return new Ruling(Mismatch.Kind.WRONG, message);
    }
}
