package battleship.game.parsing;

/** The limits that every format shares. */
public final class InputLimits {

    public static final int MOVES = 10_000_000;
    public static final int TOKEN_LENGTH = 256;

    private InputLimits() {}
}
