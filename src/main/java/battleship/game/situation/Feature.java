package battleship.game.situation;

/** Something about a move, or a cell of a drawing, that a fault may depend on. Of two that fit alike, the earlier is told. */
public enum Feature {
    FIRST_SHOT("it is the first shot"),
    FIRST_MOVE("it is the first move"),
    LAST_MOVE("it is the last move"),
    HIT_BEFORE("the cell was hit before"),
    SHOT_BEFORE("the cell was shot at before"),
    COLUMN(Scale.COLUMN, "the cell is in column %s"),
    ROW(Scale.ROW, "the cell is in row %s"),
    LAST_ROW("the cell is in the last row"),
    LAST_COLUMN("the cell is in the last column"),
    ON_EDGE("the cell is on the edge of the board", "the cell is not on the edge of the board"),
    ON_DIAGONAL("the cell's row and column have the same number", "the cell's row and column have different numbers"),
    OFF_BOARD("the cell is off the board"),
    SHIP(Scale.SHIP, "the ship is the %s"),
    VERTICAL("the ship is vertical", "the ship is horizontal"),
    LENGTH(Scale.NUMBER, "the ship's length is %s"),
    FIRST_CELL("the cell is its ship's first, at the top or left", "the cell is not its ship's first"),
    LAST_CELL("the cell is its ship's last, at the bottom or right", "the cell is not its ship's last"),
    FIRST_SHIP("the ship is the first that was placed", "the ship is not the first that was placed"),
    LAST_SHIP("the ship is the last that was placed", "the ship is not the last that was placed"),
    SINKS_FLEET("the shot sinks the last ship"),
    SINKS("the shot sinks its ship", "the shot leaves its ship afloat"),
    INTACT(Scale.NUMBER, "the number of intact cells left in the ship is %s"),
    INTACT_IN_FLEET(Scale.NUMBER, "the number of intact cells left in the fleet is %s"),
    PAST_STERN("the cell is just past the bottom or right end of a ship"),
    BEFORE_BOW("the cell is just before the top or left end of a ship"),
    SHIP_TO_THE_RIGHT(
            "a ship lies one column to the right of the cell", "no ship lies one column to the right of the cell"),
    SHIP_TO_THE_LEFT(
            "a ship lies one column to the left of the cell", "no ship lies one column to the left of the cell"),
    SHIP_BELOW("a ship lies one row below the cell", "no ship lies one row below the cell"),
    SHIP_ABOVE("a ship lies one row above the cell", "no ship lies one row above the cell"),
    SHIP_BELOW_RIGHT(
            "a ship lies one row down and one column to the right",
            "no ship lies one row down and one column to the right"),
    SHIP_ABOVE_LEFT(
            "a ship lies one row up and one column to the left", "no ship lies one row up and one column to the left"),
    DISTANCE(Scale.NUMBER, "the nearest ship is %s away"),
    NEAREST_WAS_HIT("every nearest ship cell was hit before"),
    NEAREST_ABOVE("every nearest ship cell is higher up than the shot"),
    NEAREST_BELOW("every nearest ship cell is further down than the shot"),
    NEAREST_LEFT("every nearest ship cell is further left than the shot"),
    NEAREST_RIGHT("every nearest ship cell is further right than the shot"),
    NEAREST_BELOW_OR_RIGHT("every nearest ship cell is further down or further right than the shot"),
    NEAREST_ABOVE_OR_LEFT("every nearest ship cell is higher up or further left than the shot"),
    NEAREST_DIAGONAL("every nearest ship cell lies exactly diagonally from the shot"),
    NEAREST_IN_LINE(
            "a nearest ship cell is in the shot's row or column",
            "no nearest ship cell is in the shot's row or column"),
    NEAREST_ROW(Scale.ROW, "every nearest ship cell is in row %s"),
    NEAREST_COLUMN(Scale.COLUMN, "every nearest ship cell is in column %s"),
    NEAREST_IN_FIRST_LINE("every nearest ship cell is in the first row or the first column"),
    NEAREST_IN_LAST_LINE("every nearest ship cell is in the last row or the last column"),
    NEAREST_IS_STERN("every nearest ship cell is the bottom or right end of its ship"),
    NEAREST_VERTICAL("every nearest ship is vertical", "every nearest ship is horizontal"),
    NEAREST_LENGTH(Scale.NUMBER, "the length of every nearest ship is %s"),
    NEAREST_IS_FIRST_SHIP("the nearest ship is the first that was placed"),
    NEAREST_IS_LAST_SHIP("the nearest ship is the last that was placed"),
    UNDER_REFUSED("a refused ship would have covered the cell"),
    AFTER_REFUSAL("a ship has been refused before"),
    SHIP_IF_SWAPPED(
            "a ship lies on the cell with row and column swapped",
            "no ship lies on the cell with row and column swapped"),
    OWN_SHIP("the attacker has a ship of their own on that cell", "the attacker has no ship of their own on that cell"),
    STARTS_BEFORE_BOARD("the ship's row or column is negative"),
    STARTS_BEYOND_BOARD("the ship starts beyond the last row or column"),
    ALONGSIDE_BOARD("the ship lies just outside the board, along its edge"),
    OVERHANGS("the ship runs over the edge", "the ship lies within the board"),
    OVERHANG(Scale.NUMBER, "the ship runs over the edge by %s"),
    OVERLAPS("the ship crosses another"),
    OVERLAPS_AT_BOW("the ship's first cell is taken", "the ship's first cell is free"),
    OVERLAPS_AT_STERN_ONLY("only the ship's last cell is taken"),
    OVERLAPS_AT_STERN("the ship's last cell is taken", "the ship's last cell is free"),
    ENDS_ON_LAST_ROW("the ship ends in the last row"),
    ENDS_ON_LAST_COLUMN("the ship ends in the last column"),
    ENDS_ON_LAST_LINE("the ship ends in the last row or the last column"),
    STARTS_ON_FIRST_LINE("the ship starts in the first row or the first column"),
    BOW_ROW(Scale.ROW, "the ship starts in row %s"),
    BOW_COLUMN(Scale.COLUMN, "the ship starts in column %s"),
    FULL_LENGTH("the ship is as long as the board"),
    SHIP_PAST_STERN("another ship lies just past the ship's end"),
    TOUCHES("the ship touches another"),
    CROSSES_OPPONENT("the other player has a ship on one of its cells"),
    AFTER_SHOTS("an attack has been made before"),
    BOARD(Scale.BOARD, "the move is on %s"),
    SHIPS(Scale.NUMBER, "the number of ships on that board is %s"),
    SHIPS_SUNK(Scale.NUMBER, "the number of ships sunk before is %s"),
    SAME_BOARD_AGAIN("the move before was on the same board", "the move before was on the other board"),
    BOARD_SIZE(Scale.NUMBER, "the board's side is %s"),
    SHOT_NUMBER(Scale.NUMBER, "the shot's number in its case is %s");

    /** What a feature's values are. */
    public enum Scale {
        FLAG,
        NUMBER,
        ROW,
        COLUMN,
        SHIP,
        BOARD
    }

    public final Scale scale;

    /** For a flag, what holds if it is set. */
    public final String clause;

    /** What holds if it is not; empty if that tells nothing. */
    public final String opposite;

    Feature(String clause) {
        this(Scale.FLAG, clause, "");
    }

    Feature(String clause, String opposite) {
        this(Scale.FLAG, clause, opposite);
    }

    Feature(Scale scale, String clause) {
        this(scale, clause, "");
    }

    Feature(Scale scale, String clause, String opposite) {
        this.scale = scale;
        this.clause = clause;
        this.opposite = opposite;
    }

    /** Whether anything can be said of a move at which it has this value. */
    public boolean hasWordsFor(int value) {
        return value != Situation.ABSENT && (scale != Scale.FLAG || value != 0 || !opposite.isEmpty());
    }

    /** Whether a fault may well depend on this value. Of rows and columns the first may; the last has a feature of its own. */
    public boolean isLikelyCause(int value) {
        return !isRemote() && (value == 0 || (scale != Scale.ROW && scale != Scale.COLUMN));
    }

    /** Whether it is seldom a cause itself, but often goes with one. */
    public boolean isRemote() {
        return switch (this) {
            case SHIP_TO_THE_RIGHT,
                    SHIP_TO_THE_LEFT,
                    SHIP_BELOW,
                    SHIP_ABOVE,
                    SHIP_BELOW_RIGHT,
                    SHIP_ABOVE_LEFT,
                    SHOT_NUMBER,
                    SHIPS_SUNK,
                    INTACT_IN_FLEET,
                    SAME_BOARD_AGAIN -> true;
            default -> false;
        };
    }
}
