package battleship.game.picture;

import battleship.game.rules.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why one line of the right answer is what it is.
 *
 * @param moveNumber the move that the answer is to, counted from 0
 * @param inputLine the line of the case that holds it
 * @param move that line, as the program got it
 * @param board the board after that move, drawn as lines of text
 * @param cell the cell that is wrong, where the line is a row of a drawing. The move is then the one that the drawing
 *     follows, and is not to blame.
 * @param claim a sentence on what the program said there; empty if its output was not read
 */
public record Explanation(
        int moveNumber,
        int inputLine,
        String move,
        String reason,
        List<String> board,
        @Nullable Cell cell,
        String claim) {
    public Explanation with(String said) {
        return new Explanation(moveNumber, inputLine, move, reason, board, cell, said);
    }
}
