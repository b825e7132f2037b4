package battleship.game.rules;

/** The way a ship runs from its bow: right or down. */
public enum Orientation {
    HORIZONTAL,
    VERTICAL
}
