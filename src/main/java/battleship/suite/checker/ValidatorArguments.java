package battleship.suite.checker;

import battleship.io.error.UserException;
import battleship.io.message.Decimals;
import battleship.io.message.Escaper;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The arguments of Kattis's default output validator.
 *
 * @param words as they were given
 * @param tolerance empty if numbers are words like any other
 */
public record ValidatorArguments(List<String> words, Optional<Tolerance> tolerance) {
    public static final ValidatorArguments NONE = new ValidatorArguments(List.of(), Optional.empty());

    /** Reads them from a text. Of two values for a tolerance the last counts. A refusal begins with {@code where}. */
    public static ValidatorArguments parse(String text, String where) throws UserException {
        List<String> words =
                Stream.of(text.split("[\\s,]+")).filter(word -> !word.isEmpty()).toList();
        Tolerance tolerance = null;
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (word.matches("float_(absolute_|relative_)?tolerance")) {
                double bound =
                        Decimals.valueOf(rest.hasNext() ? rest.next() : "").orElse(-1);
                if (bound < 0) {
                    throw new UserException(where + ": " + word + " needs a number after it, such as 1e-6");
                }
                Tolerance before = Objects.requireNonNullElse(tolerance, new Tolerance(0, 0));
                tolerance = new Tolerance(
                        word.contains("relative") ? before.absolute() : bound,
                        word.contains("absolute") ? before.relative() : bound);
            } else if (!word.matches("(case|space_change)_sensitive")) {
                throw new UserException(
                        where + ": " + Escaper.quoted(word) + " is no argument of the default validator");
            }
        }
        return new ValidatorArguments(words, Optional.ofNullable(tolerance));
    }

    LineMatcher matcher() {
        boolean ignoreCase = !words.contains("case_sensitive");
        boolean spaceSensitive = words.contains("space_change_sensitive");
        return spaceSensitive && tolerance.isEmpty()
                ? new LineMatcher.Exact(ignoreCase)
                : new LineMatcher.Words(ignoreCase, spaceSensitive, tolerance);
    }

    @Override
    public String toString() {
        return String.join(" ", words);
    }
}
