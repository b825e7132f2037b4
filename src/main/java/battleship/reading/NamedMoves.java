package battleship.reading;

import battleship.format.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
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
        Map<String, TreeSet<Integer>> shots = IntStream.range(0, lines.length)
                .boxed()
                .collect(
                        Collectors.groupingBy(i -> due.get(lines[i]).subject(), Collectors.toCollection(TreeSet::new)));
        int next = 0;
        for (int j = 0; j < given.length; j++) {
            Statement stated = said.get(given[j]);
            Integer at = shots.getOrDefault(stated.subject(), new TreeSet<>()).ceiling(next);
            // A repeat is an added answer even if a crash leaves none to spare. A stale name has other outcomes.
            boolean repeats = j > 0
                    && said.get(given[j - 1]).subject().equals(stated.subject())
                    && said.get(given[j - 1]).kind() == stated.kind();
            if (at != null && (at == next || !(repeats || isNamedSoon(due.get(lines[next]), said, given, j, spare)))) {
                named[given[j]] = lines[at];
                next = at + 1;
            } else if (spare-- <= 0 && !repeats) {
                return Optional.empty();
            }
        }
        return Optional.of(named);
    }

    private static int[] naming(List<Statement> statements) {
        return IntStream.range(0, statements.size())
                .filter(i -> statements.get(i).namesItsCell())
                .toArray();
    }

    /** Whether it is named after no more answers than there are to spare. */
    private static boolean isNamedSoon(Statement due, List<Statement> said, int[] given, int from, long spare) {
        return Arrays.stream(given, from, given.length)
                .limit(1 + Math.max(0, Math.min(spare, MOST_ADDED)))
                .anyMatch(index -> said.get(index).subject().equals(due.subject()));
    }
}
