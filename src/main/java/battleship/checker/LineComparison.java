package battleship.checker;

import battleship.io.Lines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@code lines} rule, on outputs of any size: equal but for line ends, spaces at the ends of lines and blank lines
 * at the end. It reads an output that has ended as blank lines without end.
 */
public final class LineComparison {

    private final Lines expected;
    private final List<String> before = new ArrayList<>();
    private final List<String> expectedRest = new ArrayList<>();
    private final List<String> actualRest = new ArrayList<>();

    /** Text that matched byte for byte, which is not split into lines unless more follows. */
    private String skipped = "";

    private int equalLines;
    private boolean parted;

    public LineComparison(Lines expected) {
        this.expected = expected;
    }

    /** Takes the next whole lines of the actual output, each ending in LF. */
    public void acceptText(String text) throws IOException {
        if (!parted && skipped.isEmpty() && expected.skipIfNext(text)) {
            skipped = text;
            return;
        }
        for (int start = 0; start < text.length(); ) {
            int end = text.indexOf('\n', start);
            acceptLine(text.substring(start, end));
            start = end + 1;
        }
    }

    void acceptLine(String line) throws IOException {
        String actual = trimmed(line);
        if (!parted) {
            compare(expected.next(), actual);
        }
        if (parted && actualRest.size() < Difference.LINES_AFTER) {
            actualRest.add(actual);
        }
    }

    /** The actual output has ended. */
    public Optional<Difference> finish() throws IOException {
        while (!parted) {
            String wanted = expected.next();
            if (wanted == null) {
                return Optional.empty();
            }
            compare(wanted, "");
        }
        return Optional.of(Difference.between(equalLines + 1, equalLines + 1, before, expectedRest, actualRest));
    }

    private void compare(@Nullable String wanted, String actual) throws IOException {
        skipped.lines().forEach(this::countEqual);
        skipped = "";
        if (trimmed(Objects.requireNonNullElse(wanted, "")).equals(actual)) {
            countEqual(actual);
            return;
        }
        parted = true;
        for (String line = wanted;
                line != null && expectedRest.size() < Difference.LINES_AFTER;
                line = expected.next()) {
            expectedRest.add(trimmed(line));
        }
    }

    private void countEqual(String line) {
        equalLines++;
        before.add(line);
        if (before.size() > Difference.LINES_BEFORE) {
            before.remove(0);
        }
    }

    private static String trimmed(String line) {
        int end = line.length();
        while (end > 0 && (line.charAt(end - 1) == ' ' || line.charAt(end - 1) == '\t')) {
            end--;
        }
        return line.substring(0, end);
    }
}
