package battleship.suite.checker;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts a difference in words where it is one of form and not of the game. */
public final class FormattingHint {

    private FormattingHint() {}

    /** Says so if the first lines that differ do so only in spacing, letter case or a full stop, or by a line end. */
    public static Optional<String> in(Difference difference) {
        List<String> expected = difference.expected();
        List<String> actual = difference.actual();
        if (!difference.aligned()) {
            return Optional.empty();
        }
        if (hasBlankLineBefore(expected, actual)) {
            return Optional.of("a blank line is missing");
        }
        if (hasBlankLineBefore(actual, expected)) {
            return Optional.of("a blank line is too many");
        }
        if (expected.isEmpty() || actual.isEmpty()) {
            return Optional.empty();
        }
        if (!isAllShown(expected.get(0)) || !isAllShown(actual.get(0))) {
            return runTogether(expected, actual);
        }
        if (expected.get(0).equals(actual.get(0))) {
            // The side without the line end stops there, and the other may go on.
            return Optional.of((expected.equals(actual) ? "only " : "") + "the line end after it differs");
        }
        return between(expected.get(0), actual.get(0)).or(() -> runTogether(expected, actual));
    }

    /** Whether one side has a blank line and then what the other has in its place: the same text, or its end. */
    private static boolean hasBlankLineBefore(List<String> side, List<String> other) {
        Optional<String> next = side.stream().skip(1).findFirst();
        return !side.isEmpty()
                && side.get(0).isBlank()
                && next.filter(String::isBlank).isEmpty()
                && next.equals(other.stream().findFirst());
    }

    /** More may differ in a part that is cut off, or in how a letter outside ASCII is encoded. */
    private static boolean isAllShown(String line) {
        return !Excerpt.mayBeCut(line) && line.matches("[\\p{ASCII}\\h]*");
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
                && !expected.get(0).isBlank()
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
