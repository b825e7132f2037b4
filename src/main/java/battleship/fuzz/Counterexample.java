package battleship.fuzz;

import battleship.diagnosis.Finding;
import battleship.format.GameRecord;
import battleship.judge.Result;
import java.util.List;

/**
 * A case that a program fails.
 *
 * @param result the program's result on it
 * @param movesAtFirst its length before it was shrunk
 * @param minimal shrinking ended because nothing smaller fails, and not for lack of time
 */
public record Counterexample(
        GameRecord game, Result result, int movesAtFirst, boolean minimal, List<Finding> findings) {

    /** The answer that the program was held to. */
    public String answer() {
        return game.answer(result.language());
    }
}
