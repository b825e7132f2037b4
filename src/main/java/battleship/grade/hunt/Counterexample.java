package battleship.grade.hunt;

import battleship.game.format.GameRecord;
import battleship.grade.diagnosis.finding.Finding;
import battleship.grade.result.Result;
import java.util.List;

/**
 * A case that a program fails.
 *
 * @param number which case of the series it was made from, from 1
 * @param result the program's result on it
 * @param movesAtFirst its length before it was shrunk
 * @param minimal shrinking ended because nothing smaller fails, and not for lack of time
 */
public record Counterexample(
        long number, GameRecord game, Result result, int movesAtFirst, boolean minimal, List<Finding> findings) {

    /** The answer that the program was held to. */
    public String answer() {
        return game.answer(result.language());
    }
}
