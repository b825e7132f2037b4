package battleship.game.wording;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A line of an answer, and the move that it follows, counted from 0. What comes before any move follows move -1. */
public record AnswerLine(int move, Statement statement) {

    /** Whether the two stand for the same thing in two playings of one case: the answer to one move, or one row. */
    public boolean hasThePlaceOf(AnswerLine other) {
        Statement.Kind kind = other.statement.kind();
        return move == other.move
                && (kind.isAnswer()
                        ? statement.kind().isAnswer()
                        : statement.kind() == kind && statement.subject().equals(other.statement.subject()));
    }

    /** The moves after which {@code lines} has a line that {@code earlier} has not. */
    public static Set<Integer> movesChanged(List<AnswerLine> earlier, List<AnswerLine> lines) {
        Set<AnswerLine> unchanged = new HashSet<>(earlier);
        return lines.stream()
                .filter(line -> !unchanged.contains(line))
                .map(AnswerLine::move)
                .collect(Collectors.toSet());
    }
}
