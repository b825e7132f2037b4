package battleship.load;

import battleship.format.Grid;
import battleship.format.Play;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a player knows of one fleet, and so what each shot must be answered. It shares no logic with the board. */
final class Layout {

    private final List<Cells> ships = new ArrayList<>();
    private final Cells fleet = new Cells();

    /** For each cell, the steps to the nearest ship; null without sonar. */
    private final byte @Nullable [] distances;

    Layout(Play opening, int board) {
        for (Move move : opening.moves()) {
            if (move instanceof Move.Place place && place.board() == board) {
                Cells ship = new Cells();
                for (int offset = 0; offset < place.ship().length(); offset++) {
                    int cell = Cells.numberOf(place.ship().cell(offset));
                    ship.add(cell);
                    fleet.add(cell);
                }
                ships.add(ship);
            }
        }
        this.distances = opening.setup().sonar() ? distancesTo(fleet) : null;
    }

    /** Whether this is the answer to the first shot at a cell, where {@code shot} holds every cell shot at, it too. */
    boolean agrees(Outcome outcome, int cell, Cells shot) {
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
                && fleet.has(Cells.numberOf(echo.nearest()))
                && echo.nearest().distanceTo(Cells.numbered(cell)) == echo.distance();
    }

    boolean isSunkBy(Cells shot) {
        return fleet.countOutside(shot) == 0;
    }

    private static byte[] distancesTo(Cells fleet) {
        byte[] distances = new byte[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            Cell from = Cells.numbered(cell);
            distances[cell] = (byte) IntStream.range(0, Cells.COUNT)
                    .filter(fleet::has)
                    .map(other -> from.distanceTo(Cells.numbered(other)))
                    .min()
                    .orElseThrow();
        }
        return distances;
    }
}
