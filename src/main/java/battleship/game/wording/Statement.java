package battleship.game.wording;

import java.util.Locale;

/**
 * What one line of an answer says, in no particular words.
 *
 * @param subject the cell or row that it names, in lower case; empty if it names none
 * @param value its ship's name, distance, player or row of cells; empty if it has none
 */
public record Statement(Kind kind, String subject, String value) {
    // The cells of a ROW, whatever symbols its wording has.
    public static final char SHIP = 'X';
    public static final char WATER = '.';

    public enum Kind {
        PROMPT,
        HEADER,
        BLANK,
        ROW,
        END,
        PLACED,
        REFUSED,
        MISS,
        HIT,
        SUNK,
        WIN;

        /** Its key in a wording. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Whether it is the one line that a move is answered with. */
        public boolean isAnswer() {
            return compareTo(END) > 0;
        }

        public boolean isAnswerOrEnd() {
            return isAnswer() || this == END;
        }

        /** Whether it tells how the game goes, as a prompt does not. */
        public boolean isOutcome() {
            return compareTo(BLANK) > 0;
        }

        public boolean isOfDrawing() {
            return this == HEADER || this == BLANK || this == ROW;
        }

        public boolean isOnShip() {
            return this == HIT || this == SUNK || this == WIN;
        }
    }

    public static Statement of(Kind kind) {
        return new Statement(kind, "", "");
    }

    public static Statement of(Kind kind, String value) {
        return new Statement(kind, "", value);
    }
}
