package battleship.reading;

import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How much a program must have got wrong to give some answers where others are due. Of two ways to read an output, the one
 * with the smaller distance is the likelier.
 *
 * @param neverSaid the kinds of answer for which the program may well have words of its own
 */
record EditDistance(List<Statement> due, Set<Kind> neverSaid) {
    /** The work is quadratic, and this many answers show what a program's lines are. */
    private static final int MOST_COMPARED = 500;

    /** Dearer than a missing or an extra answer, as a line taken amiss shows in wrong ones, but cheaper than one of each. */
    private static final int WRONG = 30;

    private static final int MISSING_OR_EXTRA = 20;

    /** Dearer than stopping one answer early, so that a farewell is not taken for an answer that the program has words for. */
    private static final int SECOND_WORDING = 12;

    /** Stopping early is one fault, so each answer that it loses adds only 1. */
    private static final int STOPPING = 10;

    int to(List<Statement> said) {
        int rows = Math.min(due.size(), MOST_COMPARED);
        int columns = Math.min(said.size(), MOST_COMPARED);
        int[] costs =
                IntStream.rangeClosed(0, columns).map(j -> j * MISSING_OR_EXTRA).toArray();
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < rows; i++) {
            least = Math.min(least, costs[columns] + STOPPING + rows - i);
            int diagonal = costs[0];
            costs[0] += MISSING_OR_EXTRA;
            for (int j = 1; j <= columns; j++) {
                int paired = diagonal + cost(due.get(i), said.get(j - 1));
                diagonal = costs[j];
                costs[j] = Math.min(paired, Math.min(costs[j], costs[j - 1]) + MISSING_OR_EXTRA);
            }
        }
        // Answers that are left over may be due after the last one compared.
        return Math.min(least, rows < due.size() ? IntStream.of(costs).min().orElseThrow() : costs[columns]);
    }

    private int cost(Statement wanted, Statement said) {
        if (said.kind() == Kind.UNREADABLE) {
            return neverSaid.contains(wanted.kind()) ? 0 : SECOND_WORDING;
        }
        return said.hasOutcomeOf(wanted) ? 0 : WRONG;
    }
}
