package battleship.format;

import battleship.rules.Outcome;

/** Puts the outcomes of one game in its judge's words, as whole lines. */
public interface OutputWriter {

    /** Writes whatever comes before the first move. */
    default void begin(StringBuilder out) {}

    /**
     * Writes the answer to a move.
     *
     * @throws BadInputException if the format has no answer for this outcome, as for a ship that was refused
     */
    void write(Turn turn, Outcome outcome, StringBuilder out) throws BadInputException;

    /** Whether the game has ended, whatever input is left. */
    default boolean isOver() {
        return false;
    }
}
