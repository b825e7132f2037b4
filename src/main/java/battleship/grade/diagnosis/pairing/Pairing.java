package battleship.grade.diagnosis.pairing;

import battleship.game.wording.Statement.Kind;
import battleship.grade.diagnosis.evidence.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An output's outcomes beside the lines that are due, as far as that is forced. No better alignment is ever searched for.
 *
 * <p>One output may have the right names or the right count by chance, so either forces pairs only if all of the program's outputs
 * have it. Otherwise the pairs end before the first difference.
 *
 * @param pairs in the order of both sides
 * @param stop null if nothing is left on either side, apart from lines that the program leaves out
 */
public record Pairing(
        Statements sides, List<Pair> pairs, @Nullable Stop stop) {
    public static final int NONE = -1;

    /** The first difference after the last pair. Its line or its piece is {@link #NONE} if that side has ended. */
    public record Stop(int line, int piece) {}

    public static List<Pairing> all(List<Statements> outputs) {
        Set<Kind> stated = outputs.stream().flatMap(Statements::kindsSaid).collect(Collectors.toSet());
        List<Function<Statements, Optional<List<Pair>>>> rules = new ArrayList<>();
        if (outputs.stream()
                .allMatch(one -> one.byName(one.answersDue, one.answersSaid).size() == one.answersSaid.length)) {
            rules.add(Pairing::byName);
        }
        Stream.<Function<Statements, Optional<List<Pair>>>>of(
                        Pairing::byCount, one -> withoutKindsNeverStated(one, stated))
                .filter(rule -> outputs.stream()
                        .allMatch(one ->
                                one.run().crash != null || rule.apply(one).isPresent()))
                .forEach(rules::add);
        List<Optional<List<Pair>>> forced = outputs.stream()
                .map(one ->
                        rules.stream().flatMap(rule -> rule.apply(one).stream()).findFirst())
                .toList();
        boolean leavesOut = IntStream.range(0, outputs.size())
                .anyMatch(i -> passesOverALine(outputs.get(i), forced.get(i).orElse(List.of())));
        return IntStream.range(0, outputs.size())
                .mapToObj(i -> of(outputs.get(i), forced.get(i), leavesOut))
                .toList();
    }

    public Run run() {
        return sides.run();
    }

    /** Whether its pairs end at a line that may or may not be an answer. */
    public boolean isInDoubt() {
        return stopsAt(sides.firstUnknown);
    }

    /** Whether its pairs end at a first difference that an answer left out or added would explain. */
    public boolean mayBeShifted() {
        return stop != null && stop.piece() != NONE && !sides.hasEveryAnswer();
    }

    public boolean stopsAt(int piece) {
        return stop != null && piece != NONE && stop.piece() == piece;
    }

    /** A cell that is shot at twice does not tell which of its answers is meant. */
    private static Optional<List<Pair>> byName(Statements sides) {
        long cells = IntStream.of(sides.answersDue)
                .mapToObj(line -> sides.dueAt(line).subject())
                .distinct()
                .count();
        return Optional.of(sides.byName(sides.answersDue, sides.answersSaid))
                .filter(pairs -> !pairs.isEmpty() && cells == sides.answersDue.length);
    }

    private static Optional<List<Pair>> byCount(Statements sides) {
        return Optional.of(sides.inOrder(sides.answersDue)).filter(pairs -> sides.hasEveryAnswer());
    }

    /** The counts are equal too in a program that is right, except that it prints nothing for some kind of answer. A mistake is not granted that, or it could predict lines that are never seen. */
    private static Optional<List<Pair>> withoutKindsNeverStated(Statements sides, Set<Kind> stated) {
        int[] lines = sides.linesThat(stated::contains).toArray();
        return Optional.of(sides.inOrder(lines))
                .filter(pairs -> lines.length == sides.answersSaid.length
                        && sides.due.equals(sides.run().due)
                        && sides.run().crash == null
                        && !sides.hasUnknownLines()
                        && pairs.stream().allMatch(Pair::isRight));
    }

    private static boolean passesOverALine(Statements sides, List<Pair> answers) {
        return !answers.isEmpty() && answers.get(answers.size() - 1).line() != sides.answersDue[answers.size() - 1];
    }

    /** In a program that {@code leavesOut} answers anywhere, or may have them in other words there, those that are lacking at the end are no sign that it stops. */
    private static Pairing of(Statements sides, Optional<List<Pair>> forced, boolean leavesOut) {
        int firstEnd = sides.piecesThat(Kind.END::equals).findFirst().orElse(Integer.MAX_VALUE);
        List<Pair> pairs = new ArrayList<>(rows(sides));
        forced.map(List::stream)
                .orElseGet(() -> sides.inOrder(sides.answersDue).stream()
                        .takeWhile(pair -> pair.isRight() && pair.piece() < sides.firstUnknown))
                .filter(pair -> pair.piece() < firstEnd)
                .forEach(pairs::add);
        Optional<Pair> last =
                pairs.stream().filter(pair -> pair.due().kind().isAnswer()).reduce((earlier, later) -> later);
        int[] pieces = sides.piecesThat(Kind::isAnswerOrEnd)
                .filter(piece -> piece > last.map(Pair::piece).orElse(NONE))
                .toArray();
        boolean lacksOnly = (leavesOut
                        || (forced.isPresent()
                                && sides.lastUnknown > last.map(Pair::piece).orElse(NONE)))
                && sides.run().crash == null
                && IntStream.of(pieces).allMatch(piece -> sides.saidAt(piece).kind() == Kind.END);
        int line = sides.linesThat(lacksOnly ? Kind.END::equals : Kind::isAnswerOrEnd)
                .filter(due -> due > last.map(Pair::line).orElse(NONE))
                .findFirst()
                .orElse(NONE);
        int piece = pieces.length == 0 ? NONE : pieces[0];
        boolean endIsDue = line != NONE && sides.dueAt(line).kind() == Kind.END;
        if (forced.isEmpty() && sides.hasUnknownLines() && (piece == NONE || sides.firstUnknown <= piece)) {
            return new Pairing(sides, pairs, new Stop(line, sides.firstUnknown));
        }
        if (endIsDue && piece == firstEnd) {
            pairs.add(sides.pairOf(line, piece));
            return new Pairing(sides, pairs, pieces.length == 1 ? null : new Stop(NONE, pieces[1]));
        }
        return new Pairing(sides, pairs, piece == NONE && (line == NONE || endIsDue) ? null : new Stop(line, piece));
    }

    /** Of several drawings before the answers, the last is the one of the whole fleet, unless the first is right. */
    private static List<Pair> rows(Statements sides) {
        int[] due = sides.linesThat(Kind.ROW::equals).toArray();
        int[] rows = sides.piecesThat(Kind.ROW::equals)
                .filter(piece -> piece < sides.firstAnswer())
                .toArray();
        List<Pair> first = sides.byName(due, rows);
        return first.stream().allMatch(Pair::isRight)
                ? first
                : sides.byName(due, Arrays.copyOfRange(rows, Math.max(0, rows.length - due.length), rows.length));
    }
}
