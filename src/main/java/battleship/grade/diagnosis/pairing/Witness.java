package battleship.grade.diagnosis.pairing;

import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.wording.AnswerLine;
import battleship.grade.diagnosis.evidence.Run;
import battleship.grade.reading.Piece;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place in one output that shows a claim.
 *
 * @param due the line that is due there, if any
 * @param start where the quoted text begins in the output, or {@link Pairing#NONE} if nothing is quoted
 * @param expected what should stand in its place; empty if nothing should
 * @param cell that of the drawing, if one is wrong
 * @param pairing how the output's outcomes were paired; null for a claim that does not rest on that
 */
public record Witness(
        Run run,
        @Nullable AnswerLine due,
        int start,
        String printed,
        String expected,
        @Nullable Cell cell,
        @Nullable Pairing pairing) {
    /** The place in the output that was taken for one line of the answer, by the line's index. */
    public record Span(int line, int start, int end) {}

    static Witness of(Pairing pairing, int line, int piece, @Nullable Cell cell) {
        Statements sides = pairing.sides();
        return new Witness(
                sides.run(),
                line == Pairing.NONE ? null : sides.due.get(line),
                piece == Pairing.NONE
                        ? Pairing.NONE
                        : sides.read.pieces.get(piece).start(),
                piece == Pairing.NONE ? "" : sides.read.textOf(piece),
                line == Pairing.NONE ? "" : sides.run().textOf(sides.dueAt(line)),
                cell,
                pairing);
    }

    public static Witness of(Pairing pairing, int line, int piece) {
        return of(pairing, line, piece, null);
    }

    /** For a claim about a whole run. */
    public static Witness of(Run run) {
        return new Witness(run, null, Pairing.NONE, "", "", null, null);
    }

    public Witness expecting(@Nullable AnswerLine line, String text) {
        return new Witness(run, line, start, printed, text, cell, pairing);
    }

    /** The pairing as plain places, for the verifier to check. */
    public List<Span> spans() {
        if (pairing == null) {
            return List.of();
        }
        List<Piece> pieces = pairing.sides().read.pieces;
        return pairing.pairs().stream()
                .map(pair -> new Span(
                        pair.line(),
                        pieces.get(pair.piece()).start(),
                        pieces.get(pair.piece()).end()))
                .toList();
    }

    /** The move that its line answers, if it has one. */
    public Optional<Move> move() {
        return Optional.ofNullable(due)
                .filter(line -> line.statement().kind().isAnswer())
                .map(line -> run.game.moves().get(line.move()));
    }
}
