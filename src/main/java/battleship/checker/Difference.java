package battleship.checker;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The first place where two outputs part. An empty side has no lines there. Long lines are cut to the part in question.
 *
 * @param line the number of the first expected line that differs, from 1
 * @param actualLine the same in the actual output; only a rule that ignores line breaks can make it another
 * @param before the expected lines just above it
 * @param expected the lines there that only the expected output has
 * @param actual the lines there that only the actual output has
 */
public record Difference(int line, int actualLine, List<String> before, List<String> expected, List<String> actual) {

    static final int LINES_BEFORE = 2;
    static final int LINES_AFTER = 12;

    private static final int MOST_LINES = 3;
    private static final int WIDTH = 100;
    private static final int LEAD_IN = 30;

    /** The same difference as a fault of the expected side. */
    public Difference reversed() {
        return new Difference(actualLine, line, before, actual, expected);
    }

    /** Lines up what follows the parting, so that one missing line does not look like many wrong ones. */
    static Difference between(
            int line, int actualLine, List<String> before, List<String> expectedRest, List<String> actualRest) {
        List<String> expected = expectedRest.stream().limit(1).toList();
        List<String> actual = actualRest.stream().limit(1).toList();
        List<AbstractDelta<String>> deltas =
                DiffUtils.diff(expectedRest, actualRest).getDeltas();
        if (!deltas.isEmpty()
                && deltas.get(0).getSource().getPosition() == 0
                && isShifted(deltas, expectedRest, actualRest)) {
            expected = deltas.get(0).getSource().getLines();
            actual = deltas.get(0).getTarget().getLines();
        }
        int parting = expected.isEmpty() || actual.isEmpty()
                ? 0
                : Arrays.mismatch(expected.get(0).toCharArray(), actual.get(0).toCharArray());
        int from = parting < WIDTH - LEAD_IN ? 0 : parting - LEAD_IN;
        return new Difference(line, actualLine, cut(before, 0), cut(expected, from), cut(actual, from));
    }

    /** Whether lines lost or gained explain more than wrong lines in their places do. Answers repeat, so both may fit. */
    private static boolean isShifted(List<AbstractDelta<String>> deltas, List<String> expected, List<String> actual) {
        int lost = deltas.stream().mapToInt(delta -> delta.getSource().size()).sum();
        long inPlace = IntStream.range(0, Math.min(expected.size(), actual.size()))
                .filter(i -> expected.get(i).equals(actual.get(i)))
                .count();
        int kept = expected.size() - lost;
        // One more line that lines up is chance, unless nothing else differs.
        return kept == 0 ? expected.size() != actual.size() : kept > inPlace + (deltas.size() == 1 ? 0 : 1);
    }

    private static List<String> cut(List<String> lines, int from) {
        return lines.stream()
                .limit(MOST_LINES)
                .map(line -> cut(line, line.length() < from ? 0 : from))
                .toList();
    }

    private static String cut(String line, int from) {
        int to = Math.min(line.length(), from + WIDTH);
        return (from > 0 ? "..." : "") + line.substring(from, to) + (to < line.length() ? "..." : "");
    }
}
