package battleship.format;

import battleship.rules.Outcome;

/** Puts the outcomes of one game in its judge's words, as whole lines. */
public interface Narrator {

    /** Writes whatever comes before the first move. */
    default void begin(StringBuilder out) {}

    /**
     * Writes the answer to a move.
     *
     * @throws BadInput if the format has no answer for this outcome, as for a ship that was refused
     */
    void tell(Turn turn, Outcome outcome, StringBuilder out) throws BadInput;

    /** Whether the game has ended, whatever input is left. */
    default boolean isOver() {
        return false;
    }
}
