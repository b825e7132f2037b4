package battleship.diagnosis;

import battleship.format.AnswerLine;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An output's outcomes beside the lines that are due, as far as that is forced: the answers name their cells, or the counts are
 * equal, or they come before the first difference. No better alignment is ever searched for.
 */
final class Pairing {
    static final int NONE = -1;

    /** The first difference after the last pair, as a line and a piece. One of them is {@link #NONE} if its side has ended. */
    record Stop(int line, int piece) {}

    /**
     * What holds in all of a program's outputs.
     *
     * @param namesCells each answer that names a cell names one that is shot at there or later, or repeats the last
     * @param keepsCount none has too many answers, and many have just enough. Otherwise equal counts may be chance.
     * @param stated the kinds of outcome that it ever states
     */
    private record Habits(boolean namesCells, boolean keepsCount, Set<Kind> stated) {}

    final ReadRun read;
    final List<AnswerLine> due;

    /** In the order of both sides. */
    final List<Pair> pairs = new ArrayList<>();

    /** Null if nothing is left on either side, apart from lines that the program is known to leave out. */
    @Nullable
    Stop stop;

    private final @Nullable Statement[] said;
    final int[] answersSaid;
    private final int[] answersDue;
    private final int firstUnknown;
    private boolean isForced;

    private Pairing(ReadRun read, OwnWords words, List<AnswerLine> due) {
        this.read = read;
        this.due = due;
        this.said = new Statement[read.pieces.size()];
        Arrays.setAll(said, piece -> words.read(read, piece));
        this.answersSaid = piecesThat(Kind::isAnswer).toArray();
        this.answersDue = linesThat(Kind::isAnswer).toArray();
        int opening = piecesThat(Pairing::precedesAnswers)
                .filter(piece -> answersSaid.length == 0 || piece < answersSaid[0])
                .max()
                .orElse(NONE);
        this.firstUnknown = IntStream.range(opening + 1, said.length)
                .filter(piece -> words.isUnknown(read, piece) || sharesItsLine(piece))
                .findFirst()
                .orElse(said.length);
    }

    /** Pairs all of one program's outputs with the right answers. */
    static List<Pairing> all(List<ReadRun> runs, OwnWords words) {
        return all(runs, words, read -> Optional.of(read.run.due));
    }

    /** The same with other answers. A run that has none is left out. */
    static List<Pairing> all(
            List<ReadRun> runs, OwnWords words, Function<ReadRun, Optional<List<AnswerLine>>> answers) {
        List<Pairing> all = runs.stream()
                .flatMap(read -> answers.apply(read).map(due -> new Pairing(read, words, due)).stream())
                .toList();
        Habits habits = new Habits(
                all.stream().allMatch(Pairing::namesCellsInOrder),
                all.stream().noneMatch(one -> one.answersSaid.length > one.answersDue.length)
                        && areOften(all, one -> one.answersSaid.length == one.answersDue.length),
                kindsStatedIn(all));
        all.forEach(one -> one.pair(habits));
        return all;
    }

    static Set<Kind> kindsStatedIn(List<Pairing> pairings) {
        Set<Kind> kinds = EnumSet.noneOf(Kind.class);
        pairings.forEach(one -> one.piecesThat(Kind::isOutcome)
                .forEach(piece -> kinds.add(one.saidAt(piece).kind())));
        return kinds;
    }

    /** Those whose output has a line of this shape. */
    static List<Pairing> having(String shape, List<Pairing> pairings) {
        return pairings.stream()
                .filter(one -> one.read.piecesOf(shape).findAny().isPresent())
                .toList();
    }

    Run run() {
        return read.run;
    }

    Statement saidAt(int piece) {
        return Objects.requireNonNull(said[piece]);
    }

    Statement dueAt(int line) {
        return due.get(line).statement();
    }

    /** The first difference as if it were a pair, where both sides have one. */
    Pair pairOf(Stop difference) {
        return pairOf(difference.line(), difference.piece());
    }

    /** Whether it has an answer for each move, or names the move of each that it has. */
    boolean isComplete() {
        return isForced && answersSaid.length > 0;
    }

    /** Whether more of these outputs are so than chance would explain. One that a crash cut short tells nothing against it. */
    static boolean areOften(List<Pairing> pairings, Predicate<Pairing> so) {
        return 4 * pairings.stream().filter(so).count()
                > pairings.stream()
                        .filter(so.or(one -> one.run().crash == null))
                        .count();
    }

    /** Whether its pairs end at a line that may or may not be an answer. */
    boolean isInDoubt() {
        return stop != null && stop.piece() == firstUnknown;
    }

    int answersInAll() {
        return firstUnknown == said.length && read.run.crash == null ? answersSaid.length : NONE;
    }

    boolean lacksOutcomes() {
        return pairs.stream().filter(pair -> pair.due().kind() != Kind.ROW).count()
                < linesThat(Pairing::followsTheDrawing).count();
    }

    /** A line that reads as two answers may be none, as "hit: True" is. */
    private boolean sharesItsLine(int piece) {
        return piece + 1 < said.length
                && read.pieces.get(piece).end() == read.pieces.get(piece + 1).start()
                && Stream.of(said[piece], said[piece + 1])
                        .allMatch(one -> one != null && one.kind().isAnswer());
    }

    private void pair(Habits habits) {
        int firstEnd = piecesThat(Kind.END::equals).findFirst().orElse(said.length);
        int firstAnswer = answersSaid.length == 0 ? said.length : answersSaid[0];
        int[] rows = piecesThat(Kind.ROW::equals)
                .filter(piece -> piece < firstAnswer)
                .toArray();
        int[] rowsDue = linesThat(Kind.ROW::equals).toArray();
        // Of several drawings, the last before the answers is the one of the whole fleet, unless the first is right.
        List<Pair> first = byName(rowsDue, rows);
        pairs.addAll(
                first.stream().allMatch(Pair::isRight)
                        ? first
                        : byName(
                                rowsDue,
                                Arrays.copyOfRange(rows, Math.max(0, rows.length - rowsDue.length), rows.length)));

        Optional<List<Pair>> forced = forcedPairs(habits);
        isForced = forced.isPresent();
        List<Pair> answers = forced.orElseGet(() -> rightPairs(habits)).stream()
                .filter(pair -> pair.piece() < firstEnd)
                .toList();
        pairs.addAll(answers);
        int lastLine =
                answers.isEmpty() ? NONE : answers.get(answers.size() - 1).line();
        int lastPiece =
                answers.isEmpty() ? NONE : answers.get(answers.size() - 1).piece();
        int[] lines = linesThat(Pairing::followsTheDrawing)
                .filter(line -> line > lastLine)
                .toArray();
        int[] pieces = piecesThat(Pairing::followsTheDrawing)
                .filter(piece -> piece > lastPiece)
                .toArray();
        boolean skips = answers.size()
                < IntStream.of(answersDue).filter(line -> line <= lastLine).count();
        if (!isForced && firstUnknown < (pieces.length == 0 ? said.length : pieces[0])) {
            stop = new Stop(lines.length == 0 ? NONE : lines[0], firstUnknown);
            return;
        }
        pairTheEnd(
                leavesOut(lines, pieces, skips, habits)
                        ? linesThat(Kind.END::equals).toArray()
                        : lines,
                pieces);
    }

    private Optional<List<Pair>> forcedPairs(Habits habits) {
        if (habits.namesCells() && namesEachCellOnce() && answersSaid.length > 0) {
            return Optional.of(byName(answersDue, answersSaid));
        }
        return Optional.of(inOrder(answersDue))
                .filter(all ->
                        answersSaid.length == answersDue.length && habits.keepsCount() && !fitsOneStepAside(all));
    }

    /** Those before the first difference, or all if the program only leaves out a kind of answer that it never gives. */
    private List<Pair> rightPairs(Habits habits) {
        int[] ofStatedKinds = IntStream.of(answersDue)
                .filter(line -> habits.stated().contains(dueAt(line).kind()))
                .toArray();
        if (ofStatedKinds.length == answersSaid.length
                && read.run.crash == null
                && firstUnknown == said.length
                && due.equals(read.run.due)
                && inOrder(ofStatedKinds).stream().allMatch(Pair::isRight)) {
            return inOrder(ofStatedKinds);
        }
        return inOrder(answersDue).stream()
                .takeWhile(pair -> pair.isRight() && pair.piece() < firstUnknown)
                .toList();
    }

    /** Whether the answers that are still due are ones that the program leaves out, and no sign that it stops. */
    private boolean leavesOut(int[] lines, int[] pieces, boolean skipsOthers, Habits habits) {
        return read.run.crash == null
                && habits.stated().stream().anyMatch(Kind::isAnswer)
                && IntStream.of(pieces).noneMatch(piece -> saidAt(piece).kind().isAnswer())
                && IntStream.of(lines)
                        .mapToObj(line -> dueAt(line).kind())
                        .allMatch(kind -> kind == Kind.END
                                || !habits.stated().contains(kind)
                                || (skipsOthers && namesEachCellOnce()));
    }

    private void pairTheEnd(int[] lines, int[] pieces) {
        int line = lines.length == 0 ? NONE : lines[0];
        int piece = pieces.length == 0 ? NONE : pieces[0];
        boolean endIsDue = line != NONE && dueAt(line).kind() == Kind.END;
        if (endIsDue && piece != NONE && saidAt(piece).kind() == Kind.END) {
            pairs.add(pairOf(line, piece));
            stop = pieces.length == 1 ? null : new Stop(NONE, pieces[1]);
        } else if (piece != NONE || (line != NONE && !endIsDue)) {
            stop = new Stop(line, piece);
        }
    }

    private List<Pair> inOrder(int[] lines) {
        return IntStream.range(0, Math.min(lines.length, answersSaid.length))
                .mapToObj(i -> pairOf(lines[i], answersSaid[i]))
                .toList();
    }

    /** Up to the first piece that names no later line's cell or row. */
    private List<Pair> byName(int[] lines, int[] pieces) {
        List<Pair> named = new ArrayList<>();
        int next = 0;
        for (int piece : pieces) {
            while (next < lines.length
                    && !dueAt(lines[next]).subject().equals(saidAt(piece).subject())) {
                next++;
            }
            if (next < lines.length) {
                named.add(pairOf(lines[next++], piece));
            }
        }
        return named;
    }

    private boolean namesCellsInOrder() {
        List<String> named = IntStream.of(answersSaid)
                .mapToObj(piece -> saidAt(piece).subject())
                .toList();
        int[] unrepeated = IntStream.range(0, named.size())
                .filter(i -> i == 0 || !named.get(i).equals(named.get(i - 1)))
                .map(i -> answersSaid[i])
                .toArray();
        // A name that goes stale repeats too, and then the counts are equal.
        boolean repeatsInPlace = unrepeated.length < answersSaid.length && answersSaid.length == answersDue.length;
        return !namesEachCellOnce()
                || (!repeatsInPlace && byName(answersDue, unrepeated).size() == unrepeated.length);
    }

    private boolean namesEachCellOnce() {
        Set<String> cells = new HashSet<>(Set.of(""));
        return IntStream.of(answersDue).allMatch(line -> cells.add(dueAt(line).subject()));
    }

    /** Then one answer may have been left out and another added, and the equal counts force nothing. */
    private static boolean fitsOneStepAside(List<Pair> inOrder) {
        int[] wrong = IntStream.range(0, inOrder.size())
                .filter(i -> !inOrder.get(i).isRight())
                .toArray();
        BiPredicate<Pair, Pair> fit = (due, said) -> new Pair(0, due.due(), 0, said.said(), false).isRight();
        return wrong.length > 1
                && Stream.of(fit, (BiPredicate<Pair, Pair>) (one, other) -> fit.test(other, one))
                        .anyMatch(way -> IntStream.range(wrong[0], wrong[wrong.length - 1])
                                .allMatch(i -> way.test(inOrder.get(i), inOrder.get(i + 1))));
    }

    private Pair pairOf(int line, int piece) {
        return new Pair(line, dueAt(line), piece, saidAt(piece), read.isOpaque(piece));
    }

    private IntStream piecesThat(Predicate<Kind> test) {
        return IntStream.range(0, said.length)
                .filter(piece -> said[piece] != null && test.test(saidAt(piece).kind()));
    }

    private IntStream linesThat(Predicate<Kind> test) {
        return IntStream.range(0, due.size())
                .filter(line -> test.test(dueAt(line).kind()));
    }

    private static boolean precedesAnswers(Kind kind) {
        return !followsTheDrawing(kind);
    }

    static boolean followsTheDrawing(Kind kind) {
        return kind.isOutcome() && kind != Kind.ROW;
    }
}
