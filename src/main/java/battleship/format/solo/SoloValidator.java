package battleship.format.solo;

import battleship.format.GameState;
import battleship.format.Grid;
import battleship.format.InputValidator;
import battleship.format.Violation;
import battleship.io.Messages;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Setup;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** What the Kattis statement promises of a case. */
final class SoloValidator implements InputValidator {

    private static final int MOST_SHOTS = 100;

    @Override
    public boolean recoversAfter(int moves) {
        return moves >= ShipType.FLEET.size();
    }

    @Override
    public void validate(Setup setup, Iterator<Move> moves, Consumer<Violation> violations) {
        GameState rules = new GameState(setup);
        List<String> afloat = new ArrayList<>();
        int ships = 0;
        int shots = 0;
        boolean over = false;
        int last = -1;
        while (moves.hasNext()) {
            Move move = moves.next();
            int i = ++last;
            Outcome outcome = rules.play(move);
            if (over) {
                violations.accept(Violation.open(i, "input goes on after the last ship is sunk"));
                break;
            }
            if (move instanceof Move.Fire fire) {
                if (++shots == MOST_SHOTS + 1) {
                    violations.accept(
                            Violation.forbidden(i, "this is shot " + shots + "; the statement allows " + MOST_SHOTS));
                }
                if (outcome instanceof Outcome.Hit hit) {
                    over = hit.fleetIsSunk() && afloat.size() == ships;
                    if (hit.repeated()) {
                        violations.accept(Violation.open(i, Grid.upperName(fire.target()) + " was hit before"));
                    }
                }
            } else if (outcome instanceof Outcome.Placed) {
                afloat.add(ShipType.FLEET.get(ships++).name());
            } else {
                String ship = "the " + ShipType.FLEET.get(ships++).name();
                violations.accept(Violation.forbidden(
                        i,
                        outcome instanceof Outcome.Overlap overlap
                                ? ship + " overlaps the " + afloat.get(overlap.ship()) + " at "
                                        + Grid.upperName(overlap.cell())
                                : ship + " runs off the board"));
            }
        }

        if (ships < ShipType.FLEET.size()) {
            violations.accept(Violation.forbidden(last, "the fleet has " + Messages.count(ships, "ship") + ", not 5"));
        } else if (shots < ShipType.CELLS) {
            violations.accept(Violation.forbidden(
                    last,
                    "the case has " + Messages.count(shots, "shot") + "; the statement promises at least "
                            + ShipType.CELLS));
        }
        if (!over && afloat.size() == ShipType.FLEET.size()) {
            violations.accept(Violation.open(last, "the input ends with ships afloat"));
        }
    }
}
