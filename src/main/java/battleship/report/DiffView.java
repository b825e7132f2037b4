package battleship.report;

import battleship.judge.Difference;
import battleship.terminal.Colour;
import battleship.text.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** A difference as a few numbered lines, in which two lines that differ never look the same. */
final class DiffView {

    private final Difference difference;
    private final BiFunction<Colour, String, String> paint;
    private final List<String> rows = new ArrayList<>();

    private DiffView(Difference difference, BiFunction<Colour, String, String> paint) {
        this.difference = difference;
        this.paint = paint;
    }

    /** The rows to print, where {@code author} names whoever wrote the actual output. */
    static List<String> rows(Difference difference, String author, BiFunction<Colour, String, String> paint) {
        DiffView view = new DiffView(difference, paint);
        int line = difference.line() - difference.before().size();
        for (String same : difference.before()) {
            view.row(Colour.FAINT, "", Integer.toString(line++), Visible.of(same));
        }
        view.side(Colour.GREEN, "expected", difference.line(), difference.expected());
        view.side(Colour.RED, author, difference.actualLine(), difference.actual());
        return view.rows;
    }

    private void side(Colour colour, String label, int firstLine, List<String> lines) {
        if (lines.isEmpty()) {
            row(colour, label, "", "(no line here)");
        }
        int line = firstLine;
        for (String text : lines) {
            row(colour, label, Integer.toString(line++), text.isEmpty() ? "(blank line)" : revealed(text));
        }
    }

    private void row(Colour colour, String label, String line, String text) {
        int digits = Integer.toString(Math.max(difference.line(), difference.actualLine()) + 2)
                .length();
        rows.add(paint.apply(colour, String.format("%-8s %" + digits + "s | %s", label, line, text)));
    }

    /** Shows a space as a dot unless it stands alone between words, and all but printable ASCII as a code. */
    private static String revealed(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            if (c == ' ') {
                boolean alone =
                        i > 0 && i + 1 < text.length() && text.charAt(i - 1) != ' ' && text.charAt(i + 1) != ' ';
                shown.append(alone ? ' ' : '·');
            } else if (c > ' ' && c <= '~') {
                shown.append((char) c);
            } else {
                shown.append(Visible.code(c));
            }
            i += Character.charCount(c);
        }
        return shown.toString();
    }
}
