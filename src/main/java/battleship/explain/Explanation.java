package battleship.explain;

import java.util.List;

/**
 * Why one line of the right answer is what it is.
 *
 * @param inputLine the line of the case that the answer is to
 * @param move that line, as the program got it
 * @param board the board after that move, drawn as lines of text
 */
public record Explanation(int inputLine, String move, String reason, List<String> board) {}
