package battleship.grade.diagnosis.pairing;

import battleship.game.rules.Cell;
import battleship.game.wording.AnswerLine;
import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import battleship.grade.diagnosis.evidence.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One outcome that a program gave or should have given, held against the one that is due.
 *
 * @param line may be {@link Pairing#NONE} in a first difference, as may {@code piece}
 * @param cell that of the drawing, where the line is a row
 * @param confusion null if it is right
 */
public record Answer(
        Pairing pairing,
        int line,
        int piece,
        @Nullable Cell cell,
        @Nullable Confusion confusion) {
    /** An output's answers, up to the first that changes the game or may not be the one for its move. A row gives one for each of its cells. */
    public static List<Answer> in(Pairing pairing) {
        List<Answer> answers = new ArrayList<>();
        boolean changed = false;
        for (Pair pair : pairing.pairs()) {
            if (pair.due().kind() == Kind.ROW) {
                changed |= !pair.isRight();
                cellsOf(pair.due())
                        .forEach(cell -> answers.add(
                                new Answer(pairing, pair.line(), pair.piece(), cell, confusionIn(pair, cell))));
            } else if (!pair.isRight() && pairing.sides().hasTheAnswerBeside(pair)) {
                return answers;
            } else if (!changed) {
                Confusion confusion = pair.isRight() ? null : Confusion.of(pair);
                answers.add(new Answer(pairing, pair.line(), pair.piece(), null, confusion));
                changed = confusion != null
                        && confusion.changesTheGame(pairing.run().game.setup());
            }
        }
        Pairing.Stop stop = pairing.stop();
        // A crash is reason enough for answers to be lacking.
        if (stop != null
                && !changed
                && !pairing.isInDoubt()
                && (stop.piece() != Pairing.NONE || pairing.run().crash == null)) {
            answers.add(new Answer(pairing, stop.line(), stop.piece(), null, confusionAt(stop, pairing.sides())));
        }
        return answers;
    }

    public static List<Cell> cellsOf(Statement row) {
        return IntStream.range(0, row.value().length())
                .mapToObj(column -> new Cell(row.subject().charAt(0) - 'a', column))
                .toList();
    }

    public boolean isWrong() {
        return confusion != null;
    }

    public Run run() {
        return pairing.run();
    }

    /** Null for an answer too many. */
    public @Nullable AnswerLine due() {
        return line == Pairing.NONE ? null : pairing.sides().due.get(line);
    }

    /** The move that it is for, from 0. One too many is told by the last. */
    public int move() {
        AnswerLine due = due();
        return due == null ? run().game.moves().size() - 1 : due.move();
    }

    public Witness witness() {
        return Witness.of(pairing, line, piece, cell);
    }

    private static @Nullable Confusion confusionIn(Pair row, Cell cell) {
        char due = row.due().value().charAt(cell.column());
        return due == row.said().value().charAt(cell.column())
                ? null
                : Confusion.of(due == Statement.SHIP ? Confusion.Sort.SHIP_NOT_DRAWN : Confusion.Sort.WATER_NOT_DRAWN);
    }

    private static Confusion confusionAt(Pairing.Stop stop, Statements sides) {
        if (stop.piece() == Pairing.NONE) {
            return Confusion.of(Confusion.Sort.TOO_FEW);
        }
        if (stop.line() == Pairing.NONE || sides.dueAt(stop.line()).kind() == Kind.END) {
            return Confusion.of(Confusion.Sort.TOO_MANY);
        }
        return sides.saidAt(stop.piece()).kind() == Kind.END
                ? Confusion.of(Confusion.Sort.ENDS_EARLY)
                : Confusion.of(sides.pairOf(stop.line(), stop.piece()));
    }
}
