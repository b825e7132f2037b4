package battleship.format.solo;

import battleship.format.GameRecord;
import battleship.format.Grid;
import battleship.format.InputValidator;
import battleship.format.Violation;
import battleship.io.Messages;
import battleship.rules.Move;
import battleship.rules.Outcome;
import java.util.ArrayList;
import java.util.List;

/** What the Kattis statement promises of a case. */
final class SoloValidator implements InputValidator {

    private static final int MOST_SHOTS = 100;

    @Override
    public boolean recoversAfter(int moves) {
        return moves >= ShipType.FLEET.size();
    }

    @Override
    public List<Violation> validate(GameRecord game) {
        List<Violation> violations = new ArrayList<>();
        List<Outcome> outcomes = game.outcomes();
        List<String> afloat = new ArrayList<>();
        int ships = 0;
        int shots = 0;
        boolean over = false;
        for (int i = 0; i < outcomes.size(); i++) {
            Outcome outcome = outcomes.get(i);
            if (over) {
                violations.add(Violation.open(i, "input goes on after the last ship is sunk"));
                break;
            }
            if (game.moves().get(i) instanceof Move.Fire fire) {
                if (++shots == MOST_SHOTS + 1) {
                    violations.add(
                            Violation.forbidden(i, "this is shot " + shots + "; the statement allows " + MOST_SHOTS));
                }
                if (outcome instanceof Outcome.Hit hit) {
                    over = hit.fleetIsSunk() && afloat.size() == ships;
                    if (hit.repeated()) {
                        violations.add(Violation.open(i, Grid.upperName(fire.target()) + " was hit before"));
                    }
                }
            } else if (outcome instanceof Outcome.Placed) {
                afloat.add(ShipType.FLEET.get(ships++).name());
            } else {
                String ship = "the " + ShipType.FLEET.get(ships++).name();
                violations.add(Violation.forbidden(
                        i,
                        outcome instanceof Outcome.Overlap overlap
                                ? ship + " overlaps the " + afloat.get(overlap.ship()) + " at "
                                        + Grid.upperName(overlap.cell())
                                : ship + " runs off the board"));
            }
        }
        int last = outcomes.size() - 1;
        if (ships < ShipType.FLEET.size()) {
            violations.add(Violation.forbidden(last, "the fleet has " + Messages.count(ships, "ship") + ", not 5"));
        } else if (shots < ShipType.CELLS) {
            violations.add(Violation.forbidden(
                    last,
                    "the case has " + Messages.count(shots, "shot") + "; the statement promises at least "
                            + ShipType.CELLS));
        }
        if (!over && afloat.size() == ShipType.FLEET.size()) {
            violations.add(Violation.open(last, "the input ends with ships afloat"));
        }
        return violations;
    }
}
