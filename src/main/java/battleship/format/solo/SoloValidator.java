package battleship.format.solo;
import battleship.format.GameRecord;
import battleship.format.Grid;
import battleship.format.Violation;
import battleship.io.Messages;
import battleship.rules.Move;
import battleship.rules.Outcome;
import java.util.ArrayList;
import java.util.List;


/** What the Kattis statement promises of a case. */
final class SoloValidator {

    private static final int MOST_SHOTS = 100;

    private SoloValidator() {}

    static List<Violation> inspect(GameRecord play) {
        List<Violation> findings = new ArrayList<>();
        List<Outcome> outcomes = play.outcomes();
        List<String> afloat = new ArrayList<>();
        int ships = 0;
        int shots = 0;
        boolean over = false;
        for (int i = 0; i < outcomes.size(); i++) {
            Outcome outcome = outcomes.get(i);
            if (over) {
                findings.add(Violation.open(i, "input goes on after the last ship is sunk"));
                break;
            }
            if (play.moves().get(i) instanceof Move.Fire fire) {
                if (++shots == MOST_SHOTS + 1) {
                    findings.add(Violation.breach(i, "this is shot " + shots + "; the statement allows " + MOST_SHOTS));
                }
                if (outcome instanceof Outcome.Hit hit) {
                    over = hit.fleetIsSunk() && afloat.size() == ships;
                    if (hit.repeated()) {
                        findings.add(Violation.open(i, Grid.upperName(fire.target()) + " was hit before"));
                    }
                }
            } else if (outcome instanceof Outcome.Placed) {
                afloat.add(ShipType.FLEET.get(ships++).name());
            } else {
                String ship = "the " + ShipType.FLEET.get(ships++).name();
                findings.add(Violation.breach(
                        i,
                        outcome instanceof Outcome.Overlap overlap
                                ? ship + " overlaps the " + afloat.get(overlap.ship()) + " at "
                                        + Grid.upperName(overlap.cell())
                                : ship + " runs off the board"));
            }
        }
        int last = outcomes.size() - 1;
        if (ships < ShipType.FLEET.size()) {
            findings.add(Violation.breach(last, "the fleet has " + Messages.count(ships, "ship") + ", not 5"));
        } else if (shots < ShipType.CELLS) {
            findings.add(Violation.breach(
                    last,
                    "the case has " + Messages.count(shots, "shot") + "; the statement promises at least "
                            + ShipType.CELLS));
        }
        if (!over && afloat.size() == ShipType.FLEET.size()) {
            findings.add(Violation.open(last, "the input ends with ships afloat"));
        }
        return findings;
    }
}
