package battleship.tournament.yardstick;

import battleship.tournament.board.Coverage;
import battleship.tournament.board.Knowledge;
import battleship.tournament.board.Shot;
import java.util.List;

/** Shoots at the cell that most positions of the ships afloat cover. Of equal cells it takes the first in the given order. */
record Density(Knowledge known, List<Integer> order) implements Strategy {
    @Override
    public int nextCell() {
        double[] coverage = Coverage.of(known);
        int best = -1;
        for (int cell : order) {
            if (!known.isTried(cell) && (best < 0 || coverage[cell] > coverage[best])) {
                best = cell;
            }
        }
        return best;
    }

    @Override
    public void learn(Shot shot) {
        known.learn(shot);
    }
}
