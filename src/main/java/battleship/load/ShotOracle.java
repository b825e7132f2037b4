package battleship.load;

import battleship.format.GameRecord;
import battleship.format.Grid;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a player knows of one fleet, and so what each shot must be answered. It shares no logic with the board. */
final class ShotOracle {

    private final List<CellSet> ships = new ArrayList<>();
    private final CellSet fleet = new CellSet();

    /** For each cell, the steps to the nearest ship; null without sonar. */
    private final byte @Nullable [] distances;

    ShotOracle(GameRecord opening, int board) {
        for (Move move : opening.moves()) {
            if (move instanceof Move.Place place && place.board() == board) {
                CellSet ship = new CellSet();
                for (Cell cell : place.ship().cells()) {
                    ship.add(CellSet.numberOf(cell));
                    fleet.add(CellSet.numberOf(cell));
                }
                ships.add(ship);
            }
        }
        this.distances = opening.setup().sonar() ? distancesTo(fleet) : null;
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
                && echo.nearest().isOn(Grid.SIZE)
                && fleet.has(CellSet.numberOf(echo.nearest()))
                && echo.nearest().distanceTo(CellSet.numbered(cell)) == echo.distance();
    }

    boolean isSunkBy(CellSet shot) {
        return fleet.countOutside(shot) == 0;
    }

    private static byte[] distancesTo(CellSet fleet) {
        byte[] distances = new byte[CellSet.COUNT];
        for (int cell = 0; cell < CellSet.COUNT; cell++) {
            Cell from = CellSet.numbered(cell);
            distances[cell] = (byte) IntStream.range(0, CellSet.COUNT)
                    .filter(fleet::has)
                    .map(other -> from.distanceTo(CellSet.numbered(other)))
                    .min()
                    .orElseThrow();
        }
        return distances;
    }
}
