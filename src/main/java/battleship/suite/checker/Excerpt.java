package battleship.suite.checker;

import java.util.List;

/**
 * A few lines of an answer or an output, from the one in which the two part.
 *
 * @param line the number of the first, from 1
 * @param column where in the first they part, from 0
 * @param lines without their line ends; none if the text has ended
 */
record Excerpt(int line, int column, List<String> lines) {
    /** Stands for text that is left out. */
    static final String ELLIPSIS = "...";

    private static final int WIDTH = 100;
    private static final int LEAD_IN = 30;

    String firstLine() {
        return lines.isEmpty() ? "" : lines.get(0);
    }

    /** The first line as far as the parting. */
    String lead() {
        return firstLine().substring(0, Math.min(column, firstLine().length()));
    }

    /** The line, or if it is long the part around this column. */
    static String cut(String line, int column) {
        int at = Math.min(column, line.length());
        int from = line.length() <= WIDTH || at < WIDTH - LEAD_IN ? 0 : startOfCharacter(line, at - LEAD_IN);
        int to = from + WIDTH < line.length() ? startOfCharacter(line, from + WIDTH) : line.length();
        return (from > 0 ? ELLIPSIS : "") + line.substring(from, to) + (to < line.length() ? ELLIPSIS : "");
    }

    /** A board's row may end in dots too, but is short. */
    static boolean mayBeCut(String shown) {
        return shown.startsWith(ELLIPSIS) || (shown.endsWith(ELLIPSIS) && shown.length() > WIDTH);
    }

    private static int startOfCharacter(String line, int at) {
        return Character.isLowSurrogate(line.charAt(at)) ? at - 1 : at;
    }
}
