package battleship.diagnosis;

import java.util.List;

/**
 * Why one line of the right answer is what it is.
 *
 * @param moveNumber the move that the answer is to, counted from 0
 * @param inputLine the line of the case that holds it
 * @param move that line, as the program got it
 * @param board the board after that move, drawn as lines of text
 */
public record Explanation(int moveNumber, int inputLine, String move, String reason, List<String> board) {}
