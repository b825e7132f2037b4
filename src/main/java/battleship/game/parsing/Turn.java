package battleship.game.parsing;

import battleship.game.rules.Move;

/** A move and the input line that it starts on. */
public record Turn(Move move, int line) {}
