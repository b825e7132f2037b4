package battleship.game.rules;

/** One thing that a player does to one of the game's boards. */
public sealed interface Move {

    /** The board that the move changes, counted from 0. */
    int board();

    record Place(int board, Ship ship) implements Move {}

    record Fire(int board, Cell target) implements Move {}
}
