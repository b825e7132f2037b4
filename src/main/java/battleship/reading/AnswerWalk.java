package battleship.reading;

import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.reading.Alignment.Fit;
import battleship.reading.Alignment.Habit;
import battleship.reading.Alignment.Pair;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Walks through the answers that are due and those that were given, side by side and once. Where they are not as many, a
 * difference may be a wrong answer, a missing one or an extra one, and the walk ends unless what follows shows which.
 */
final class AnswerWalk {
    private static final int LOOK_AHEAD = 40;

    /** By how many more agreeing answers one reading must lead the others. Answers repeat, so one or two are chance. */
    private static final int LEAD = 3;

    private final List<Statement> due;
    private final int[] lines;
    private final List<Statement> said;
    private final int[] given;
    private final boolean inOrder;

    /** Empty unless the cells that the answers name are needed as a guide, and are one. */
    private final Optional<int[]> named;

    /** How many more answers are given than are due, from here on. */
    private long surplus;

    private final Set<Kind> omitted;

    /** Takes those statements of either side that have these indices. */
    AnswerWalk(List<Statement> due, int[] lines, List<Statement> said, int[] given, Habit habit) {
        this.due = due;
        this.lines = lines;
        this.said = said;
        this.given = given;
        // Words that came before are an answer, since the game's last line comes only once.
        boolean endsUnreadably = lines.length > 0
                && given.length > 0
                && dueAt(lines.length - 1).kind() == Kind.END
                && givenAt(given.length - 1).kind() == Kind.UNREADABLE
                && said.indexOf(givenAt(given.length - 1)) == given[given.length - 1];
        this.surplus = Statement.answersIn(said) - Statement.answersIn(due) - (endsUnreadably ? 1 : 0);
        this.inOrder = surplus == 0 && habit != Habit.MISCOUNTS;
        this.named = inOrder || habit == Habit.MISNAMES_CELLS ? Optional.empty() : NamedMoves.of(due, said);
        this.omitted = surplus < 0 ? kindsOmitted() : Set.of();
    }

    void addTo(List<Pair> pairs) {
        int i = 0;
        int j = 0;
        while (i < lines.length || j < given.length) {
            Fit fit = j == given.length ? Fit.MISSING : i == lines.length ? Fit.EXTRA : next(i, j);
            pairs.add(new Pair(
                    fit, i < lines.length ? lines[i] : Alignment.NONE, fit == Fit.MISSING ? Alignment.NONE : given[j]));
            if (fit == Fit.UNSURE) {
                return;
            }
            if (fit != Fit.EXTRA) {
                surplus += dueAt(i++).kind().isAnswer() ? 1 : 0;
            }
            if (fit != Fit.MISSING) {
                surplus -= givenAt(j++).kind().isAnswer() ? 1 : 0;
            }
        }
    }

    private Fit next(int i, int j) {
        Statement wanted = dueAt(i);
        Statement stated = givenAt(j);
        Fit fit = Alignment.fit(wanted, stated);
        if (omitted.contains(wanted.kind())) {
            return Fit.MISSING;
        }
        if (fit != Fit.WRONG) {
            return fit;
        }
        if (stated.kind() == Kind.END || wanted.kind() == Kind.END) {
            return Fit.EXTRA;
        }
        if (inOrder) {
            return fit;
        }
        if (named.isPresent()
                && !stated.subject().isEmpty()
                && !wanted.subject().isEmpty()) {
            int line = named.get()[given[j]];
            return line == lines[i] ? fit : line < lines[i] ? Fit.EXTRA : missingBefore(j);
        }
        if (agree(i, j)) {
            return fit;
        }
        int ifWrong = wanted.kind().answersPlacement() == stated.kind().answersPlacement() ? agreeing(i + 1, j + 1) : 0;
        int ifMissing = agreeing(i + 1, j);
        int ifExtra = agreeing(i, j + 1);
        if (ifWrong >= Math.max(ifMissing, ifExtra) + LEAD) {
            return Fit.WRONG;
        }
        if (surplus < 0 && ifMissing >= Math.max(ifWrong, ifExtra) + LEAD) {
            return missingBefore(j);
        }
        // A sweep of the board repeats its answers, so where the cells are misnamed a lead alone may be chance.
        boolean leads = ifExtra >= Math.max(ifWrong, ifMissing) + LEAD
                && (surplus > 0 || stated.subject().isEmpty());
        // An extra answer may be followed by another fault, or by the end, before it has such a lead.
        boolean settled = leads || (surplus > 0 && ifExtra > 0 && restIsGiven(i, j + 1));
        return settled ? Fit.EXTRA : Fit.UNSURE;
    }

    /** An answer that cannot be read took the first free place, but may be the very one that now seems to be missing. */
    private Fit missingBefore(int j) {
        return j > 0 && givenAt(j - 1).kind() == Kind.UNREADABLE ? Fit.UNSURE : Fit.MISSING;
    }

    /** The kinds that are never given, if all the others are there and right. */
    private Set<Kind> kindsOmitted() {
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        IntStream.of(lines).forEach(line -> kinds.add(due.get(line).kind()));
        IntStream.of(given).forEach(index -> kinds.remove(said.get(index).kind()));
        int[] rest = IntStream.range(0, lines.length)
                .filter(i -> !kinds.contains(dueAt(i).kind()))
                .toArray();
        boolean fits = rest.length == given.length
                && rest.length >= LEAD
                && IntStream.range(0, rest.length).allMatch(j -> agree(rest[j], j));
        return fits ? kinds : Set.of();
    }

    /** Whether the next answers due are all among those given, in their order. */
    private boolean restIsGiven(int i, int j) {
        int end = Math.min(lines.length, i + LOOK_AHEAD);
        int next = i;
        for (int at = j;
                at < Math.min(given.length, j + LOOK_AHEAD + Math.min(surplus, LOOK_AHEAD)) && next < end;
                at++) {
            next += agree(next, at) ? 1 : 0;
        }
        return next == end && surplus <= 2L * lines.length;
    }

    private int agreeing(int i, int j) {
        int count = 0;
        while (count < LOOK_AHEAD && agree(i + count, j + count)) {
            count++;
        }
        return count;
    }

    private boolean agree(int i, int j) {
        return i < lines.length
                && j < given.length
                && (named.isPresent()
                        ? Alignment.fit(dueAt(i), givenAt(j)) == Fit.RIGHT
                        : givenAt(j).hasOutcomeOf(dueAt(i)));
    }

    private Statement dueAt(int i) {
        return due.get(lines[i]);
    }

    private Statement givenAt(int j) {
        return said.get(given[j]);
    }
}
