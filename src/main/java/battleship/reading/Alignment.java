package battleship.reading;

import battleship.format.AnswerLine;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A program's outcomes beside those of an answer. If it gives as many answers as are due, they are taken in order.
 * Otherwise they are followed only as far as it is plain which one is missing or added.
 */
public record Alignment(List<Pair> pairs) {
    /** In place of an index, where one side has nothing. */
    public static final int NONE = -1;

    public enum Fit {
        RIGHT,
        WRONG,
        UNREADABLE,
        MISSING,
        EXTRA,
        /** It differs, but may be wrong, or another move's. Nothing follows it. */
        UNSURE
    }

    /** What a program's other outputs show about where its answers belong. */
    public enum Habit {
        NONE,
        /** It adds answers or leaves some out, so the right number of them may be chance. */
        MISCOUNTS,
        /** It names other cells than those of the moves, so the names are no guide. */
        MISNAMES_CELLS
    }

    /**
     * One line of the answer, by its index, and the statement that was made there.
     *
     * @param line for an extra statement, the line that it comes before, or none after the last
     */
    public record Pair(Fit fit, int line, int said) {
        public boolean isFault() {
            return fit != Fit.RIGHT && fit != Fit.UNREADABLE;
        }
    }

    public static Alignment of(List<AnswerLine> answer, List<Statement> said) {
        return of(answer, said, Habit.NONE);
    }

    public static Alignment of(List<AnswerLine> answer, List<Statement> said, Habit habit) {
        List<Statement> due = answer.stream().map(AnswerLine::statement).toList();
        List<Pair> pairs = new ArrayList<>();
        int[] dueRows = indices(due, kind -> kind == Kind.ROW);
        int[] saidRows = indices(said, kind -> kind == Kind.ROW);
        for (int row = 0; row < Math.max(dueRows.length, saidRows.length); row++) {
            int line = row < dueRows.length ? dueRows[row] : NONE;
            int drawn = row < saidRows.length ? saidRows[row] : NONE;
            Fit fit = line == NONE
                    ? Fit.EXTRA
                    : drawn != NONE
                            ? fit(due.get(line), said.get(drawn))
                            : saidRows.length == 0 ? Fit.UNREADABLE : Fit.MISSING;
            pairs.add(new Pair(fit, line, drawn));
        }
        Predicate<Kind> inSequence = kind -> kind.isOutcome() && kind != Kind.ROW;
        new AnswerWalk(due, indices(due, inSequence), said, indices(said, inSequence), habit).addTo(pairs);
        return new Alignment(pairs);
    }

    /** Whether every outcome is there, can be read and is right. */
    public boolean isRight() {
        return pairs.stream().allMatch(pair -> pair.fit() == Fit.RIGHT);
    }

    public Optional<Pair> firstFault() {
        return pairs.stream().filter(Pair::isFault).findFirst();
    }

    /** Without the answers that are missing at its end, for an output that was cut short. */
    public Alignment asFarAsItGoes() {
        int end = pairs.size();
        while (end > 0 && pairs.get(end - 1).said() == NONE) {
            end--;
        }
        return new Alignment(pairs.subList(0, end));
    }

    /** An answer that does not repeat its cell is only worded wrongly. */
    static Fit fit(Statement due, Statement said) {
        if (said.kind() == Kind.UNREADABLE) {
            return Fit.UNREADABLE;
        }
        return said.hasOutcomeOf(due)
                        && (said.subject().isEmpty() || said.subject().equals(due.subject()))
                ? Fit.RIGHT
                : Fit.WRONG;
    }

    private static int[] indices(List<Statement> statements, Predicate<Kind> wanted) {
        return IntStream.range(0, statements.size())
                .filter(i -> wanted.test(statements.get(i).kind()))
                .toArray();
    }
}
