package battleship.judge;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.List;

/**
 * The first place where two outputs part. An empty side has no lines there.
 *
 * @param line the number of the first line that differs, from 1
 * @param before the lines that both have just above it
 * @param expected the lines there that only the expected output has
 * @param actual the lines there that only the actual output has
 */
public record Difference(int line, List<String> before, List<String> expected, List<String> actual) {

    private static final int MOST_LINES = 3;

    /** Lines up what follows the parting, so that one missing line does not look like many wrong ones. */
    static Difference between(int line, List<String> before, List<String> expectedRest, List<String> actualRest) {
        AbstractDelta<String> first =
                DiffUtils.diff(expectedRest, actualRest).getDeltas().get(0);
        return new Difference(
                line,
                List.copyOf(before),
                head(first.getSource().getLines()),
                head(first.getTarget().getLines()));
    }

    private static List<String> head(List<String> lines) {
        return List.copyOf(lines.subList(0, Math.min(MOST_LINES, lines.size())));
    }
}
