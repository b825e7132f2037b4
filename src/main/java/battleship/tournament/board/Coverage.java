package battleship.tournament.board;

import battleship.game.rules.Cell;
import java.util.stream.IntStream;

/** How many positions of the ships afloat cover each cell. Each ship is taken by itself. */
public final class Coverage {
    /** A position counts this many times more for each hit on it, so that a ship that has been hit is sunk first. */
    private static final double WEIGHT_OF_A_HIT = 50;

    private Coverage() {}

    public static double[] of(Knowledge known) {
        Positions positions = known.positions();
        boolean[] ofSunkShip = cellsOfSunkShips(known);
        double[] coverage = new double[ofSunkShip.length];
        for (int position = 0; position < positions.count(); position++) {
            int[] cells = positions.cellsOf(position);
            if (known.isPossible(position)
                    && known.afloatOfLength(cells.length) > 0
                    && avoids(positions.zoneOf(position), ofSunkShip)) {
                double weight = known.afloatOfLength(cells.length);
                for (int hit = 0; hit < known.hitsIn(position); hit++) {
                    weight *= WEIGHT_OF_A_HIT;
                }
                for (int cell : cells) {
                    coverage[cell] += weight;
                }
            }
        }
        return coverage;
    }

    /** The cells that a sunk ship has wherever it may lie. Only such a ship's positions are left on the cell that sank it. */
    private static boolean[] cellsOfSunkShips(Knowledge known) {
        Positions positions = known.positions();
        boolean[] certain = new boolean[positions.rules().cells()];
        for (Shot sinking : known.hits().stream().filter(hit -> hit.sunk() > 0).toList()) {
            int[] ways = waysToCover(sinking.cell(), known, certain);
            for (int cell : positions.cellsOf(ways[0])) {
                Cell place = positions.rules().cell(cell);
                certain[cell] =
                        IntStream.of(ways).allMatch(way -> positions.ship(way).covers(place));
            }
        }
        return certain;
    }

    private static int[] waysToCover(int cell, Knowledge known, boolean[] taken) {
        return IntStream.of(known.positions().covering(cell))
                .filter(position ->
                        known.isPossible(position) && avoids(known.positions().cellsOf(position), taken))
                .toArray();
    }

    private static boolean avoids(int[] cells, boolean[] taken) {
        for (int cell : cells) {
            if (taken[cell]) {
                return false;
            }
        }
        return true;
    }
}
