package battleship.checker;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts a difference in words where it is one of form and not of the game. */
public final class FormattingHint {

    private FormattingHint() {}

    /** Says so if the first lines that differ do so only in spacing, letter case or a full stop. */
    public static Optional<String> in(Difference difference) {
        List<String> expected = difference.expected();
        List<String> actual = difference.actual();
        if (!expected.isEmpty() && expected.get(0).isBlank()) {
            return actual.isEmpty() ? Optional.of("only a blank line is missing") : Optional.empty();
        }
        if (!actual.isEmpty() && actual.get(0).isBlank()) {
            return expected.isEmpty() ? Optional.of("only a blank line is too many") : Optional.empty();
        }
        if (expected.isEmpty() || actual.isEmpty() || expected.get(0).endsWith("...")) {
            return Optional.empty();
        }
        if (expected.get(0).equals(actual.get(0))) {
            return Optional.of("only the line end after it differs");
        }
        return between(expected.get(0), actual.get(0)).or(() -> runTogether(expected, actual));
    }

    private static Optional<String> between(String expected, String actual) {
        // A line of dots is a board, where the last one is a cell.
        boolean isSentence = !expected.contains(".") || expected.matches("[^.]*\\p{Lower}\\.");
        boolean stop =
                isSentence && expected.strip().endsWith(".") != actual.strip().endsWith(".");
        String a = stop ? withoutStop(expected) : expected;
        String b = stop ? withoutStop(actual) : actual;
        if (!lower(squeezed(a)).equals(lower(squeezed(b)))) {
            return Optional.empty();
        }
        List<String> differences = new ArrayList<>();
        if (!lower(a).equals(lower(b))) {
            differences.add(b.endsWith("\r") && lower(a + "\r").equals(lower(b)) ? "the line end" : "the spacing");
        }
        if (!squeezed(a).equals(squeezed(b))) {
            differences.add("the letter case");
        }
        if (stop) {
            differences.add("a full stop");
        }
        String last = differences.remove(differences.size() - 1);
        return Optional.of(
                differences.isEmpty()
                        ? "only " + last + " differs"
                        : "only " + String.join(", ", differences) + " and " + last + " differ");
    }

    private static Optional<String> runTogether(List<String> expected, List<String> actual) {
        boolean joined = expected.size() > 1
                && squeezed(actual.get(0)).startsWith(squeezed(expected.get(0) + expected.get(1)))
                && !expected.get(1).isBlank();
        return joined ? Optional.of("a line end is missing, so the lines run together") : Optional.empty();
    }

    private static String withoutStop(String line) {
        return line.replaceFirst("\\.(\\s*)$", "$1");
    }

    private static String squeezed(String line) {
        return line.replaceAll("[\\s\\h]", "");
    }

    private static String lower(String line) {
        return line.toLowerCase(Locale.ROOT);
    }
}
