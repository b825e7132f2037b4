package battleship.grade.diagnosis.pairing;

import battleship.game.wording.Statement;
import battleship.grade.diagnosis.evidence.Crash;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * What lies between two pairs: the lines that are due there and the pieces that are printed there, each by its index. A prompt or
 * header that is printed where it is due is in neither list.
 */
public record Gap(Pairing pairing, List<Integer> lines, List<Integer> pieces) {
    /** An output's gaps. That before a first difference or a crash is not among them, since what it lacks may have been to come. */
    public static List<Gap> in(Pairing pairing) {
        List<Gap> gaps = untilTheStop(pairing);
        Crash crash = pairing.run().crash;
        // A program that waits for more input after the last shot has had its chance to end the game.
        boolean isCut = crash != null
                && !crash.isPastTheInput()
                && !gaps.get(gaps.size() - 1).lines.isEmpty();
        return pairing.stop() != null || isCut ? gaps.subList(0, gaps.size() - 1) : gaps;
    }

    /**
     * The line that is due where the pairs end, which may be {@link Pairing#NONE}. It is not known if other text stands where a
     * prompt or header is due, since that text may be one in other words.
     */
    public static OptionalInt firstLineLeft(Pairing pairing) {
        List<Gap> gaps = untilTheStop(pairing);
        Gap last = gaps.get(gaps.size() - 1);
        if (last.textsDue().isEmpty()) {
            return OptionalInt.of(Objects.requireNonNull(pairing.stop()).line());
        }
        return last.texts().isEmpty() ? OptionalInt.of(last.textsDue().get(0)) : OptionalInt.empty();
    }

    /** Its pieces that hold any text. */
    public List<Integer> texts() {
        return pieces.stream()
                .filter(piece -> !pairing.sides().read.shapeOf(piece).isBlank())
                .toList();
    }

    /** Its lines that hold any text. */
    public List<Integer> textsDue() {
        return lines.stream()
                .filter(line -> pairing.sides().dueAt(line).kind() != Statement.Kind.BLANK)
                .toList();
    }

    private static List<Gap> untilTheStop(Pairing pairing) {
        List<Gap> gaps = new ArrayList<>();
        int line = 0;
        int piece = 0;
        for (Pair pair : pairing.pairs()) {
            split(pairing, line, pair.line(), piece, pair.piece(), gaps);
            line = pair.line() + 1;
            piece = pair.piece() + 1;
        }
        Pairing.Stop stop = pairing.stop();
        int endLine = stop == null || stop.line() == Pairing.NONE
                ? pairing.sides().due.size()
                : stop.line();
        int endPiece = stop == null || stop.piece() == Pairing.NONE
                ? pairing.sides().read.pieces.size()
                : stop.piece();
        split(pairing, line, endLine, piece, endPiece, gaps);
        return gaps;
    }

    private static void split(
            Pairing pairing, int firstLine, int endLine, int firstPiece, int endPiece, List<Gap> gaps) {
        int line = firstLine;
        int piece = firstPiece;
        for (int at = firstPiece; at < endPiece && line < endLine; at++) {
            Statement said = pairing.sides().read.pieces.get(at).statement();
            int due = said == null || said.kind().isOutcome() ? endLine : line;
            while (due < endLine && !pairing.sides().dueAt(due).equals(said)) {
                due++;
            }
            if (due < endLine) {
                gaps.add(new Gap(pairing, range(line, due), range(piece, at)));
                line = due + 1;
                piece = at + 1;
            }
        }
        gaps.add(new Gap(pairing, range(line, endLine), range(piece, endPiece)));
    }

    private static List<Integer> range(int from, int to) {
        return from >= to ? List.of() : IntStream.range(from, to).boxed().toList();
    }
}
