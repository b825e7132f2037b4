package battleship.load;

import battleship.game.format.GameRecord;
import battleship.game.rules.Cell;
import battleship.game.rules.Metric;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player knows of one fleet, and so what each shot must be answered. It shares no logic with the board. */
final class ShotOracle {

    private final Setup setup;
    private final List<CellSet> ships = new ArrayList<>();
    private final CellSet fleet = new CellSet();

    /** For each cell, the steps to the nearest ship; null without sonar. */
    private final byte @Nullable [] distances;

    ShotOracle(GameRecord opening, int board) {
        this.setup = opening.setup();
        List<Cell> taken = new ArrayList<>();
        for (Move move : opening.moves()) {
            if (move instanceof Move.Place place && place.board() == board) {
                CellSet ship = new CellSet();
                for (Cell cell : place.ship().cells()) {
                    ship.add(CellSet.numberOf(cell, setup.size()));
                    fleet.add(CellSet.numberOf(cell, setup.size()));
                    taken.add(cell);
                }
                ships.add(ship);
            }
        }
        this.distances = setup.sonar() == null ? null : distancesTo(taken);
    }

    /** Whether this is the answer to the first shot at a cell, where {@code shot} holds every cell shot at, it too. */
    boolean agrees(Outcome outcome, int cell, CellSet shot) {
        if (fleet.has(cell)) {
            return outcome instanceof Outcome.Hit hit
                    && !hit.repeated()
                    && hit.ship() >= 0
                    && hit.ship() < ships.size()
                    && ships.get(hit.ship()).has(cell)
                    && hit.intactInShip() == ships.get(hit.ship()).countOutside(shot)
                    && hit.intactInFleet() == fleet.countOutside(shot);
        }
        if (distances == null) {
            return outcome instanceof Outcome.Miss;
        }
        return outcome instanceof Outcome.Echo echo
                && echo.distance() == distances[cell]
                && echo.nearest().isOn(setup.size())
                && fleet.has(CellSet.numberOf(echo.nearest(), setup.size()))
                && distance(cell, echo.nearest()) == echo.distance();
    }

    boolean isSunkBy(CellSet shot) {
        return fleet.countOutside(shot) == 0;
    }

    private byte[] distancesTo(List<Cell> taken) {
        byte[] nearest = new byte[setup.size() * setup.size()];
        Arrays.fill(nearest, Byte.MAX_VALUE);
        for (int cell = 0; cell < nearest.length; cell++) {
            for (Cell ship : taken) {
                nearest[cell] = (byte) Math.min(nearest[cell], distance(cell, ship));
            }
        }
        return nearest;
    }

    private int distance(int cell, Cell other) {
        int down = Math.abs(cell / setup.size() - other.row());
        int across = Math.abs(cell % setup.size() - other.column());
        return setup.sonar() == Metric.MANHATTAN ? down + across : Math.max(down, across);
    }
}
