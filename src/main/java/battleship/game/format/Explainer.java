package battleship.game.format;

import battleship.game.rules.Board;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;

/** Explains a format's answers to a student, in the game's words. */
public interface Explainer {

    /**
     * A move that has just been played.
     *
     * @param board the board that it was played on
     * @param line which line of the move's answer is in question, from 0; -1 for what is printed before any move
     */
    record Moment(Move move, Outcome outcome, Board board, int line) {}

    /** Why that line is what it is: "E7 is the patrol boat's last intact cell". */
    String reason(Moment moment);

    String rowName(int row);

    default String columnName(int column) {
        return Integer.toString(column + 1);
    }

    /** A heading for a board, where the game has several. */
    default String boardName(int board) {
        return "";
    }
}
