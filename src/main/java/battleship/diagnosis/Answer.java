package battleship.diagnosis;

import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.rules.Cell;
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
record Answer(
        Pairing pairing,
        int line,
        int piece,
        @Nullable Cell cell,
        @Nullable Confusion confusion) {

    /** An output's answers, up to the first that changes the game. A row gives one for each of its cells. */
    static List<Answer> in(Pairing pairing) {
        List<Answer> answers = new ArrayList<>();
        boolean changed = false;
        boolean wrong = false;
        for (Pair pair : pairing.pairs) {
            if (pair.due().kind() == Kind.ROW) {
                changed |= !pair.isRight();
                addCells(pairing, pair, answers);
            } else if (!changed) {
                Confusion confusion = pair.isRight() ? null : Confusion.of(pair, true);
                answers.add(new Answer(pairing, pair.line(), pair.piece(), null, confusion));
                wrong |= confusion != null;
                changed = confusion != null
                        && confusion.changesTheGame(pairing.run().game.setup());
            }
        }
        Pairing.Stop stop = pairing.stop;
        Confusion last = stop == null || changed || pairing.isInDoubt() ? null : confusionAt(stop, pairing);
        // After a wrong answer, a game that ends early or late is likely its effect.
        if (stop != null
                && last != null
                && (!wrong || (last.isPaired() && pairing.run().game.setup().sonar() != null))) {
            answers.add(new Answer(pairing, stop.line(), stop.piece(), null, last));
        }
        return answers;
    }

    boolean isWrong() {
        return confusion != null;
    }

    Run run() {
        return pairing.run();
    }

    /** The move that it is for, from 0. One too many is told by the last. */
    int move() {
        return line == Pairing.NONE
                ? run().game.moves().size() - 1
                : pairing.due.get(line).move();
    }

    static List<Cell> cellsOf(Statement row) {
        return IntStream.range(0, row.value().length())
                .mapToObj(column -> new Cell(row.subject().charAt(0) - 'a', column))
                .toList();
    }

    Witness witness() {
        return Witness.of(pairing, line, piece, cell);
    }

    private static void addCells(Pairing pairing, Pair row, List<Answer> answers) {
        for (Cell cell : cellsOf(row.due())) {
            char due = row.due().value().charAt(cell.column());
            Confusion confusion = due == row.said().value().charAt(cell.column())
                    ? null
                    : Confusion.of(
                            due == Statement.SHIP ? Confusion.Sort.SHIP_NOT_DRAWN : Confusion.Sort.WATER_NOT_DRAWN);
            answers.add(new Answer(pairing, row.line(), row.piece(), cell, confusion));
        }
    }

    private static @Nullable Confusion confusionAt(Pairing.Stop stop, Pairing pairing) {
        if (stop.piece() == Pairing.NONE) {
            // A crash is reason enough for answers to be lacking.
            return pairing.run().crash == null ? Confusion.of(Confusion.Sort.TOO_FEW) : null;
        }
        if (stop.line() == Pairing.NONE || pairing.dueAt(stop.line()).kind() == Kind.END) {
            return Confusion.of(Confusion.Sort.TOO_MANY);
        }
        return pairing.saidAt(stop.piece()).kind() == Kind.END
                ? Confusion.of(Confusion.Sort.ENDS_EARLY)
                : Confusion.of(pairing.pairOf(stop), false);
    }
}
