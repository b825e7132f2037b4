package battleship.game.format.sonar;

import battleship.game.format.Exercise;
import battleship.game.format.InputValidator;
import battleship.game.format.Violation;
import battleship.game.parsing.Grid;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What the statement promises of a case. */
record SonarValidator(Exercise exercise) implements InputValidator {

    @Override
    public void validate(Setup setup, Iterator<Move> moves, Consumer<Violation> violations) {
        List<Ship> ships = new ArrayList<>();
        Set<Cell> shots = new HashSet<>();
        for (int i = 0; moves.hasNext(); i++) {
            Move move = moves.next();
            if (move instanceof Move.Place place) {
                validate(place.ship(), ships, i, violations);
                ships.add(place.ship());
            } else if (move instanceof Move.Fire fire && !shots.add(fire.target())) {
                violations.accept(Violation.forbidden(
                        i, Grid.lowerName(fire.target()) + " is shot again; the statement has no repeats"));
            }
        }
        List<Integer> lengths = ships.stream()
                .map(Ship::length)
                .sorted(Comparator.reverseOrder())
                .toList();
        List<Integer> due =
                exercise.lengths().stream().sorted(Comparator.reverseOrder()).toList();
        if (!lengths.equals(due)) {
            violations.accept(
                    Violation.forbidden(ships.size() - 1, "the fleet's lengths are " + lengths + ", not " + due));
        }
    }

    private void validate(Ship ship, List<Ship> earlier, int move, Consumer<Violation> violations) {
        String name = "the ship at " + Grid.lowerName(ship.bow());
        if (!ship.fitsOn(exercise.size())) {
            violations.accept(Violation.forbidden(move, name + " runs off the board"));
        }
        for (Ship other : earlier) {
            int distance = ship.distanceTo(other);
            if (distance == 0 || (distance == 1 && !exercise.shipsMayTouch())) {
                String fault = distance == 0 ? " overlaps" : " touches";
                violations.accept(
                        Violation.forbidden(move, name + fault + " the ship at " + Grid.lowerName(other.bow())));
            }
        }
    }
}
