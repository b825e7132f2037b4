package battleship.suite.score;

import java.math.BigDecimal;

/**
 * A test group's share of a submission's points.
 *
 * @param remark why its own cases were not counted; empty if they were
 */
public record GroupScore(String name, Score score, String remark) {
    GroupScore lost(String why) {
        return new GroupScore(name, new Score(BigDecimal.ZERO, score.maximum()), why);
    }

    /** "hard: 0 of 80 points". */
    public String inWords() {
        return name + ": " + score.inWords() + (remark.isEmpty() ? "" : " (" + remark + ")");
    }
}
