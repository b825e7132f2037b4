package battleship.tournament.board;

import java.util.function.BooleanSupplier;

/** Decides whether a ship can lie on a cell, by searching for a whole fleet that agrees with every answer so far. */
public final class FleetSearch {
    /**
     * The positions to try in one game are this many over the square of its ships, since a large fleet would use up any number. The
     * classic game has enough. After that, only what needs no search is decided.
     */
    private static final long TRIES = 3_000_000_000L;

    public enum Conclusion {
        POSSIBLE,
        IMPOSSIBLE,
        OPEN
    }

    private final Knowledge known;
    private final Positions positions;
    private final PartialFleet fleet;
    private final int[] unplaced;
    private long triesLeft;
    private boolean gaveUp;

    /** It follows the knowledge as that grows. */
    public FleetSearch(Knowledge known) {
        this.known = known;
        this.positions = known.positions();
        this.fleet = new PartialFleet(positions);
        this.unplaced = positions.rules().shipsByLength();
        long ships = positions.rules().lengths().size();
        this.triesLeft = TRIES / (ships * ships);
    }

    /** Whether a ship with at least this many hits can lie on a cell that has not been tried. */
    public Conclusion shipOn(int cell, int leastHits) {
        gaveUp = false;
        for (int position : positions.covering(cell)) {
            if (known.hitsIn(position) >= leastHits && fits(position) && with(position, this::coverHits)) {
                return Conclusion.POSSIBLE;
            }
        }
        return gaveUp ? Conclusion.OPEN : Conclusion.IMPOSSIBLE;
    }

    /** The hit with the fewest ways to cover it comes first, so that a dead end shows early. */
    private boolean coverHits() {
        int hardest = -1;
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < known.hits().size() && fewest > 1; i++) {
            int cell = known.hits().get(i).cell();
            int ways = fleet.covers(cell) ? fewest : waysToCover(cell, fewest);
            if (ways < fewest) {
                hardest = cell;
                fewest = ways;
            }
        }
        if (hardest < 0) {
            return placeOthers(unplaced.length - 1, 0);
        }
        for (int position : positions.covering(hardest)) {
            if (fits(position) && with(position, this::coverHits)) {
                return true;
            }
        }
        return false;
    }

    private int waysToCover(int cell, int most) {
        int[] all = positions.covering(cell);
        int ways = 0;
        for (int i = 0; i < all.length && ways < most; i++) {
            ways += fits(all[i]) ? 1 : 0;
        }
        return ways;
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
        triesLeft--;
        return known.isPossible(position)
                && unplaced[positions.cellsOf(position).length] > 0
                && fleet.hasRoomFor(position);
    }

    private boolean with(int position, BooleanSupplier rest) {
        gaveUp = triesLeft < 0;
        if (gaveUp) {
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
