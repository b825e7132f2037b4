package battleship.tournament.board;

import java.util.List;
import java.util.function.BooleanSupplier;

/** Decides whether a ship can lie on a cell, by searching for a whole fleet that agrees with every answer so far. */
public final class FleetSearch {
    /** The classic game needs far fewer. On a crowded board, a question that needs more is left open. */
    private static final int MOST_STEPS = 20_000;

    public enum Conclusion {
        POSSIBLE,
        IMPOSSIBLE,
        OPEN
    }

    private final Knowledge known;
    private final Positions positions;
    private final PartialFleet fleet;
    private final int[] unplaced;
    private int steps;

    /** It follows the knowledge as that grows. */
    public FleetSearch(Knowledge known) {
        this.known = known;
        this.positions = known.positions();
        this.fleet = new PartialFleet(positions);
        this.unplaced = positions.rules().shipsByLength();
    }

    /** Whether a ship with at least this many hits can lie on a cell that has not been tried. */
    public Conclusion shipOn(int cell, int leastHits) {
        steps = 0;
        for (int position : positions.covering(cell)) {
            if (known.hitsIn(position) >= leastHits && fits(position) && with(position, () -> coverHits(0))) {
                return Conclusion.POSSIBLE;
            }
        }
        return steps > MOST_STEPS ? Conclusion.OPEN : Conclusion.IMPOSSIBLE;
    }

    private boolean coverHits(int from) {
        List<Shot> hits = known.hits();
        int next = from;
        while (next < hits.size() && fleet.covers(hits.get(next).cell())) {
            next++;
        }
        if (next == hits.size()) {
            return placeOthers(unplaced.length - 1, 0);
        }
        int after = next + 1;
        for (int position : positions.covering(hits.get(next).cell())) {
            if (fits(position) && with(position, () -> coverHits(after))) {
                return true;
            }
        }
        return false;
    }

    /** Longest first. Ships of one length take their positions in order, since they are alike. */
    private boolean placeOthers(int length, int from) {
        if (unplaced[length] == 0) {
            return length == 0 || placeOthers(length - 1, 0);
        }
        int[] all = positions.ofLength(length);
        for (int i = from; i < all.length; i++) {
            int after = i + 1;
            if (fits(all[i]) && with(all[i], () -> placeOthers(length, after))) {
                return true;
            }
        }
        return false;
    }

    private boolean fits(int position) {
        return known.isPossible(position)
                && unplaced[positions.cellsOf(position).length] > 0
                && fleet.hasRoomFor(position);
    }

    private boolean with(int position, BooleanSupplier rest) {
        if (++steps > MOST_STEPS) {
            return false;
        }
        int length = positions.cellsOf(position).length;
        unplaced[length]--;
        fleet.add(position);
        boolean found = rest.getAsBoolean();
        fleet.remove(position);
        unplaced[length]++;
        return found;
    }
}
