package battleship.reading;

import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.reading.Alignment.Fit;
import battleship.reading.Alignment.Pair;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Walks through the answers that are due and those that were given, side by side and once. */
final class AnswerWalk {
    private final List<Statement> due;
    private final int[] lines;
    private final List<Statement> said;
    private final int[] given;
    private final Set<Kind> kindsGiven = EnumSet.noneOf(Kind.class);

    /** How many more answers are given than are due, from here on. */
    private long surplus;

    private final boolean onlyOmits;

    /** Takes those statements of either side that have these indices. */
    AnswerWalk(List<Statement> due, int[] lines, List<Statement> said, int[] given) {
        this.due = due;
        this.lines = lines;
        this.said = said;
        this.given = given;
        IntStream.of(given).forEach(index -> kindsGiven.add(said.get(index).kind()));
        boolean endsUnreadably = lines.length > 0
                && given.length > 0
                && dueAt(lines.length - 1).kind() == Kind.END
                && givenAt(given.length - 1).kind() == Kind.UNREADABLE;
        long more = answersIn(said) - answersIn(due);
        this.surplus = endsUnreadably && more > 0 ? more - 1 : more;
        this.onlyOmits = surplus < 0 && onlyOmits();
    }

    /**
     * Whether the answers given are the right ones with some left out. A few can be found scattered through any long game,
     * and a game that ends a move or two early looks the same, so neither counts.
     */
    private boolean onlyOmits() {
        int next = 0;
        for (int i = 0; i < lines.length && next < given.length; i++) {
            next += agree(i, next) ? 1 : 0;
        }
        long shifted = IntStream.range(0, Math.min(lines.length, given.length))
                .filter(i -> !agree(i, i))
                .count();
        return next == given.length
                && -surplus < given.length
                && shifted > 2
                && agree(lines.length - 1, given.length - 1)
                && agree(lines.length - 2, given.length - 2);
    }

    /** Adds its pairs, and says whether it got to the end. */
    boolean addTo(List<Pair> pairs) {
        boolean omitsWholeKinds = IntStream.of(lines)
                        .mapToObj(due::get)
                        .filter(one -> one.kind().isAnswer() && !kindsGiven.contains(one.kind()))
                        .count()
                == -surplus;
        int i = 0;
        int j = 0;
        while (i < lines.length || j < given.length) {
            Fit fit = j == given.length ? Fit.MISSING : i == lines.length ? Fit.EXTRA : next(i, j, omitsWholeKinds);
            pairs.add(new Pair(
                    fit, i < lines.length ? lines[i] : Alignment.NONE, fit == Fit.MISSING ? Alignment.NONE : given[j]));
            if (fit != Fit.EXTRA) {
                surplus += dueAt(i++).kind().isAnswer() ? 1 : 0;
            }
            if (fit != Fit.MISSING) {
                surplus -= givenAt(j++).kind().isAnswer() ? 1 : 0;
            }
            if (fit == Fit.WRONG && surplus != 0 && !namesTheSameCell(i - 1, j - 1) && !endsTheGame()) {
                return false;
            }
        }
        return true;
    }

    private Fit next(int i, int j, boolean omitsWholeKinds) {
        Statement wanted = dueAt(i);
        Statement stated = givenAt(j);
        Fit fit = Alignment.fit(wanted, stated);
        if (fit == Fit.RIGHT) {
            return fit;
        }
        if (stated.kind() == Kind.END) {
            return omitsWholeKinds && surplus < 0 && !kindsGiven.contains(wanted.kind()) ? Fit.MISSING : Fit.EXTRA;
        }
        if (wanted.kind() == Kind.END) {
            return fit == Fit.UNREADABLE ? fit : Fit.EXTRA;
        }
        boolean anotherMove = fit == Fit.WRONG
                && (wanted.kind().answersPlacement() != stated.kind().answersPlacement());
        if (surplus < 0
                && (anotherMove
                        || onlyOmits
                        || (omitsWholeKinds && !kindsGiven.contains(wanted.kind()))
                        || namesALaterCell(i, stated))) {
            return Fit.MISSING;
        }
        return surplus > 0 && (anotherMove || agree(i, j + 1)) ? Fit.EXTRA : fit;
    }

    private boolean namesTheSameCell(int i, int j) {
        return !givenAt(j).subject().isEmpty() && givenAt(j).subject().equals(dueAt(i).subject());
    }

    /** Looks a few shots ahead. */
    private boolean namesALaterCell(int i, Statement stated) {
        return !stated.subject().isEmpty()
                && !stated.subject().equals(dueAt(i).subject())
                && IntStream.range(i + 1, (int) Math.min(lines.length, i + 1 + Math.min(-surplus, 100)))
                        .anyMatch(later -> dueAt(later).subject().equals(stated.subject()));
    }

    /** Then it is known why the answers are too few. */
    private boolean endsTheGame() {
        return surplus < 0 && givenAt(given.length - 1).kind() == Kind.END;
    }

    private boolean agree(int i, int j) {
        return i >= 0 && j >= 0 && j < given.length && Alignment.fit(dueAt(i), givenAt(j)) == Fit.RIGHT;
    }

    private Statement dueAt(int i) {
        return due.get(lines[i]);
    }

    private Statement givenAt(int j) {
        return said.get(given[j]);
    }

    private static long answersIn(List<Statement> statements) {
        return statements.stream().filter(one -> one.kind().isAnswer()).count();
    }
}
