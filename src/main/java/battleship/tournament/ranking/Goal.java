package battleship.tournament.ranking;

import battleship.suite.score.Score;
import java.math.BigDecimal;

/** Points rise evenly, from none at one mean number of shots to all at a lower one. */
public record Goal(double noPoints, double allPoints) {
    public Score scoreOf(double mean) {
        if (mean <= allPoints || mean >= noPoints) {
            return Score.of(mean <= allPoints ? 1 : 0, 1);
        }
        return new Score(BigDecimal.valueOf(noPoints - mean), BigDecimal.valueOf(noPoints - allPoints));
    }
}
