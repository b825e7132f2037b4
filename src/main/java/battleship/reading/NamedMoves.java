package battleship.reading;

import battleship.format.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tells which move each answer is for by the cell that it names. */
public final class NamedMoves {
    /** Of answers that are for no move, no more are looked for in a row. */
    private static final int MOST_ADDED = 40;

    private NamedMoves() {}

    /** Whether the cells named are those of the moves, in their order, apart from answers that are skipped or added. */
    public static boolean follow(List<Statement> due, List<Statement> said) {
        return of(due, said).isPresent();
    }

    /** For each statement, the index of the answer that it names, or none. Empty if the names do not follow the moves. */
    static Optional<int[]> of(List<Statement> due, List<Statement> said) {
        int[] lines = naming(due);
        int[] given = naming(said);
        int[] named = new int[said.size()];
        Arrays.fill(named, Alignment.NONE);
        long spare = Statement.answersIn(said) - Statement.answersIn(due);
        int next = 0;
        for (int j = 0; j < given.length; j++) {
            String cell = said.get(given[j]).subject();
            int at = next + indexOf(cell, due, lines, next, lines.length);
            boolean dueSoon = next < lines.length
                    && indexOf(due.get(lines[next]).subject(), said, given, j, j + 1 + Math.min(spare, MOST_ADDED)) > 0;
            // A second answer to one shot is an added one even where a crash leaves none to spare. A third is a stale
            // name.
            boolean second = j > 0
                    && named[given[j - 1]] != Alignment.NONE
                    && said.get(given[j - 1]).subject().equals(cell);
            if (at == next || (at > next && !dueSoon && !second)) {
                named[given[j]] = lines[at];
                next = at + 1;
            } else if (spare-- <= 0 && !second) {
                return Optional.empty();
            }
        }
        return Optional.of(named);
    }

    private static int[] naming(List<Statement> statements) {
        return IntStream.range(0, statements.size())
                .filter(i -> statements.get(i).kind().isAnswer()
                        && !statements.get(i).subject().isEmpty())
                .toArray();
    }

    /** How far after {@code from} the cell is first named, or -1. */
    private static int indexOf(String cell, List<Statement> statements, int[] indices, int from, long to) {
        for (int i = from; i < Math.min(indices.length, to); i++) {
            if (statements.get(indices[i]).subject().equals(cell)) {
                return i - from;
            }
        }
        return -1;
    }
}
