package battleship.game.play;

import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.rules.Outcome;
import battleship.game.wording.Statement;
import java.util.function.Consumer;

/** Turns the outcomes of one game into what its judge's answer states, line by line. */
public interface OutputWriter {

    /** Writes whatever comes before the first move. */
    default void begin(Consumer<Statement> out) {}

    /**
     * Writes the answer to a move.
     *
     * @throws BadInputException if the format has no answer for this outcome, as for a ship that was refused
     */
    void write(Turn turn, Outcome outcome, Consumer<Statement> out) throws BadInputException;

    /** Whether the game has ended, whatever input is left. */
    default boolean isOver() {
        return false;
    }
}
