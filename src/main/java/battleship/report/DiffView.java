package battleship.report;

import battleship.judge.Difference;
import battleship.terminal.Colour;
import battleship.text.Visible;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** A difference as a few numbered lines, in which two lines that differ never look the same. */
final class DiffView {

    private static final int WIDTH = 90;
    private static final int LEAD_IN = 30;

    private final Difference difference;
    private final BiFunction<Colour, String, String> paint;
    private final List<String> rows = new ArrayList<>();
    private final int firstColumn;

    private DiffView(Difference difference, BiFunction<Colour, String, String> paint) {
        this.difference = difference;
        this.paint = paint;
        int parting = partingColumn(difference);
        this.firstColumn = parting < WIDTH - LEAD_IN ? 0 : parting - LEAD_IN;
    }

    /** The rows to print, where {@code author} names whoever wrote the actual output. */
    static List<String> rows(Difference difference, String author, BiFunction<Colour, String, String> paint) {
        DiffView view = new DiffView(difference, paint);
        int line = difference.line() - difference.before().size();
        for (String same : difference.before()) {
            view.row(Colour.FAINT, "", Integer.toString(line++), Visible.of(Visible.shortened(same, WIDTH)));
        }
        view.side(Colour.GREEN, "expected", difference.expected());
        view.side(Colour.RED, author, difference.actual());
        return view.rows;
    }

    private void side(Colour colour, String label, List<String> lines) {
        if (lines.isEmpty()) {
            row(colour, label, "", "(no such line)");
        }
        int line = difference.line();
        for (String text : lines) {
            row(colour, label, Integer.toString(line++), text.isEmpty() ? "(blank line)" : revealed(clipped(text)));
        }
    }

    private void row(Colour colour, String label, String line, String text) {
        int digits = Integer.toString(difference.line() + 2).length();
        rows.add(paint.apply(colour, String.format("%-8s %" + digits + "s | %s", label, line, text)));
    }

    private String clipped(String text) {
        String rest = firstColumn > 0 && text.length() >= firstColumn ? "..." + text.substring(firstColumn) : text;
        return Visible.shortened(rest, WIDTH);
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

    private static int partingColumn(Difference difference) {
        if (difference.expected().isEmpty() || difference.actual().isEmpty()) {
            return 0;
        }
        return Arrays.mismatch(
                difference.expected().get(0).toCharArray(),
                difference.actual().get(0).toCharArray());
    }
}
