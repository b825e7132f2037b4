package battleship.format;

/** A line of an answer, and the move that it follows, counted from 0. What comes before any move follows move -1. */
public record AnswerLine(int move, Statement statement) {}
