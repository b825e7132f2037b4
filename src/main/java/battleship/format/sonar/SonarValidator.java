package battleship.format.sonar;
import battleship.format.GameRecord;
import battleship.format.Grid;
import battleship.format.Violation;
import battleship.format.grid.FleetGenerator;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;


/** What the Jutge.org statement promises of a case. */
final class SonarValidator {

    static final List<Integer> LENGTHS = List.of(5, 4, 4, 3, 3, 3, 2, 2, 2, 2);

    private SonarValidator() {}

    static List<Violation> inspect(GameRecord play) {
        List<Violation> findings = new ArrayList<>();
        List<Ship> ships = new ArrayList<>();
        Set<Cell> shots = new HashSet<>();
        for (int i = 0; i < play.moves().size(); i++) {
            Move move = play.moves().get(i);
            if (move instanceof Move.Place place) {
                inspect(place.ship(), ships, i, findings);
                ships.add(place.ship());
            } else if (move instanceof Move.Fire fire && !shots.add(fire.target())) {
                findings.add(Violation.breach(
                        i, Grid.lowerName(fire.target()) + " is shot again; the statement has no repeats"));
            }
        }
        List<Integer> lengths = ships.stream()
                .map(Ship::length)
                .sorted(Comparator.reverseOrder())
                .toList();
        if (!lengths.equals(LENGTHS)) {
            findings.add(Violation.breach(ships.size() - 1, "the fleet's lengths are " + lengths + ", not " + LENGTHS));
        }
        return findings;
    }

    private static void inspect(Ship ship, List<Ship> earlier, int move, List<Violation> findings) {
        String name = "the ship at " + Grid.lowerName(ship.bow());
        if (!ship.fitsOn(Grid.SIZE)) {
            findings.add(Violation.breach(move, name + " runs off the board"));
        }
        for (Ship other : earlier) {
            int distance = FleetGenerator.distance(ship, other);
            if (distance <= 1) {
                String fault = distance == 0 ? " overlaps" : " touches";
                findings.add(Violation.breach(move, name + fault + " the ship at " + Grid.lowerName(other.bow())));
            }
        }
    }
}
