package battleship.diagnosis;

import battleship.format.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What lies between two pairs: the lines that are due there and the pieces that are printed there, each by its index. A prompt or
 * header that is printed where it is due is in neither list.
 *
 * @param isOpen it is the last gap of an output that crashed or could not be paired to its end, so what it lacks may have been to come
 */
record Gap(Pairing pairing, List<Integer> lines, List<Integer> pieces, boolean isOpen) {

    /** All of an output's gaps that hold anything, up to its first unpaired difference. */
    static List<Gap> in(Pairing pairing) {
        List<Gap> gaps = new ArrayList<>();
        int line = 0;
        int piece = 0;
        for (Pair pair : pairing.pairs) {
            split(pairing, line, pair.line(), piece, pair.piece(), false, gaps);
            line = pair.line() + 1;
            piece = pair.piece() + 1;
        }
        Pairing.Stop stop = pairing.stop;
        int lastLine = stop == null || stop.line() == Pairing.NONE ? pairing.due.size() : stop.line();
        int lastPiece = stop == null || stop.piece() == Pairing.NONE ? pairing.read.pieces.size() : stop.piece();
        Crash crash = pairing.run().crash;
        // A program that waits for more input after the last shot has had its chance to end the game.
        boolean isCut = crash != null && line < pairing.due.size() && !crash.isPastTheInput();
        split(pairing, line, lastLine, piece, lastPiece, stop != null || isCut, gaps);
        return gaps;
    }

    /** Its pieces that hold any text. */
    List<Integer> texts() {
        return pieces.stream()
                .filter(piece -> !pairing.read.shapeOf(piece).isBlank())
                .toList();
    }

    /** Its lines that hold any text. */
    List<Integer> textsDue() {
        return lines.stream()
                .filter(line -> pairing.dueAt(line).kind() != Statement.Kind.BLANK)
                .toList();
    }

    private static void split(
            Pairing pairing, int firstLine, int endLine, int firstPiece, int endPiece, boolean isOpen, List<Gap> gaps) {
        int line = firstLine;
        int piece = firstPiece;
        for (int at = firstPiece; at < endPiece && line < endLine; at++) {
            Statement said = pairing.read.pieces.get(at).statement();
            int due = said == null || said.kind().isOutcome() ? endLine : line;
            while (due < endLine && !pairing.dueAt(due).equals(said)) {
                due++;
            }
            if (due < endLine) {
                add(new Gap(pairing, range(line, due), range(piece, at), false), gaps);
                line = due + 1;
                piece = at + 1;
            }
        }
        add(new Gap(pairing, range(line, endLine), range(piece, endPiece), isOpen), gaps);
    }

    private static void add(Gap gap, List<Gap> gaps) {
        if (gap.isOpen || !gap.lines.isEmpty() || !gap.pieces.isEmpty()) {
            gaps.add(gap);
        }
    }

    private static List<Integer> range(int from, int to) {
        return from >= to ? List.of() : IntStream.range(from, to).boxed().toList();
    }
}
