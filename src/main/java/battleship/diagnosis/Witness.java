package battleship.diagnosis;

import battleship.format.AnswerLine;
import battleship.reading.Piece;
import battleship.rules.Cell;
import battleship.rules.Move;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A place in one output that shows a claim.
 *
 * @param answer the lines that are due, as the rules or the mistakes that are already named have them
 * @param line the index of the answer's line that is due there, or {@link Pairing#NONE}
 * @param start where the quoted text begins in the output, or {@link Pairing#NONE} if nothing is quoted
 * @param expected what should stand in its place; empty if nothing should
 * @param cell that of the drawing, if one is wrong
 * @param answers how many the whole output has; {@link Pairing#NONE} if that is not known, or a crash cut it short
 * @param pairs how the output's outcomes were paired, for the verifier to check
 */
record Witness(
        Run run,
        List<AnswerLine> answer,
        int line,
        int start,
        String printed,
        String expected,
        @Nullable Cell cell,
        int answers,
        Supplier<List<Span>> pairs) {
    /** The place in the output that was taken for one line of the answer. */
    record Span(int line, int start, int end) {}

    static Witness of(Pairing pairing, int line, int piece, @Nullable Cell cell) {
        List<Piece> pieces = pairing.read.pieces;
        return new Witness(
                pairing.run(),
                pairing.due,
                line,
                piece == Pairing.NONE ? Pairing.NONE : pieces.get(piece).start(),
                piece == Pairing.NONE ? "" : pairing.read.textOf(piece),
                line == Pairing.NONE ? "" : pairing.run().textOf(pairing.dueAt(line)),
                cell,
                pairing.answersInAll(),
                () -> pairing.pairs.stream()
                        .map(pair -> new Span(
                                pair.line(),
                                pieces.get(pair.piece()).start(),
                                pieces.get(pair.piece()).end()))
                        .toList());
    }

    static Witness of(Pairing pairing, int line, int piece) {
        return of(pairing, line, piece, null);
    }

    /** For a claim about a whole run. */
    static Witness of(Run run) {
        return unpaired(run, Pairing.NONE, Pairing.NONE, "", "");
    }

    /** For a claim that rests on no pairing. */
    static Witness unpaired(Run run, int line, int start, String printed, String expected) {
        return new Witness(run, run.due, line, start, printed, expected, null, Pairing.NONE, List::of);
    }

    Witness expecting(String text) {
        return new Witness(run, answer, line, start, printed, text, cell, answers, pairs);
    }

    /** The move that its line answers, if it has one. */
    Optional<Move> move() {
        boolean answers =
                line != Pairing.NONE && answer.get(line).statement().kind().isAnswer();
        return answers ? Optional.of(run.game.moves().get(answer.get(line).move())) : Optional.empty();
    }
}
