package battleship.report;

import battleship.io.message.Escaper;
import battleship.suite.checker.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A difference as a few numbered lines, in which every character that differs can be seen. */
public final class DiffView {

    private static final Pattern MAY_LOOK_ALIKE = Pattern.compile("[^ -~\\p{IsIdeographic}]");
    private static final int MOST_SPELT_OUT = 3;

    public enum Side {
        BOTH,
        EXPECTED,
        ACTUAL
    }

    public record Row(Side side, String label, String number, String text) {}

    private DiffView() {}

    /** The rows to show, where {@code author} names whoever wrote the actual output. */
    static List<Row> rows(Difference difference, String author) {
        List<Row> rows = new ArrayList<>();
        int line = difference.actualLine() - difference.before().size();
        for (String same : difference.before()) {
            rows.add(new Row(Side.BOTH, "", Integer.toString(line++), Escaper.of(same)));
        }
        rows.addAll(side(Side.EXPECTED, "expected", difference.line(), difference.expected(), difference.actual()));
        rows.addAll(side(Side.ACTUAL, author, difference.actualLine(), difference.actual(), difference.expected()));
        return rows;
    }

    private static List<Row> side(Side side, String label, int firstLine, List<String> lines, List<String> others) {
        if (lines.isEmpty()) {
            return List.of(new Row(side, label, "", "(no line here)"));
        }
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Row(
                        side,
                        label,
                        Integer.toString(firstLine + i),
                        lines.get(i).isEmpty() ? "(blank line)" : revealed(lines.get(i), String.join("", others))))
                .toList();
    }

    /**
     * Shows a space as a dot unless it stands alone between words. A character outside ASCII that the other side lacks may
     * look like one that it has, so it is shown as a code, unless there are so many that the difference is plain.
     */
    private static String revealed(String text, String other) {
        Set<String> doubtful = MAY_LOOK_ALIKE
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(one -> !other.contains(one))
                .collect(Collectors.toSet());
        // A drawing's row repeats one character, and codes for all of them would hide which it is.
        AtomicInteger codesLeft = new AtomicInteger(doubtful.size() <= MOST_SPELT_OUT ? MOST_SPELT_OUT : 0);
        String shown = MAY_LOOK_ALIKE
                .matcher(text)
                .replaceAll(found -> doubtful.contains(found.group()) && codesLeft.getAndDecrement() > 0
                        ? Escaper.code(found.group().codePointAt(0))
                        : "$0");
        return Escaper.of(shown).replaceAll("(?<![^ ]) | (?![^ ])", "·");
    }
}
