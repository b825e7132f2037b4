package battleship.tournament.board;

import java.util.ArrayList;
import java.util.List;

/**
 * What the answers of one game tell of its fleet. A position stays possible as long as a ship there would have given the same answer to
 * every shot on it. That one rule covers misses, sinkings and repeated shots.
 */
public final class Knowledge {
    private final Positions positions;
    private final boolean[] tried;
    private final boolean[] excluded;
    private final int[] triedIn;
    private final int[] afloat;
    private final List<Shot> hits = new ArrayList<>();
    private int sunkCells;

    public Knowledge(Positions positions) {
        this.positions = positions;
        this.tried = new boolean[positions.rules().cells()];
        this.excluded = new boolean[positions.count()];
        this.triedIn = new int[positions.count()];
        this.afloat = positions.rules().shipsByLength();
    }

    public void learn(Shot shot) {
        boolean isNew = !tried[shot.cell()];
        tried[shot.cell()] = true;
        for (int position : positions.covering(shot.cell())) {
            triedIn[position] += isNew ? 1 : 0;
            int sunk = triedIn[position] == positions.cellsOf(position).length ? triedIn[position] : 0;
            excluded[position] |= !shot.hit() || sunk != shot.sunk();
        }
        if (isNew && shot.hit()) {
            hits.add(shot);
            afloat[shot.sunk()] -= shot.sunk() > 0 ? 1 : 0;
            sunkCells += shot.sunk();
        }
    }

    public boolean isTried(int cell) {
        return tried[cell];
    }

    public boolean hasHitShipAfloat() {
        return hits.size() > sunkCells;
    }

    Positions positions() {
        return positions;
    }

    boolean isPossible(int position) {
        return !excluded[position];
    }

    /** For a position that is possible. */
    int hitsIn(int position) {
        return triedIn[position];
    }

    int afloatOfLength(int length) {
        return afloat[length];
    }

    /** The first shot on each cell that was hit, in their order. */
    List<Shot> hits() {
        return hits;
    }
}
