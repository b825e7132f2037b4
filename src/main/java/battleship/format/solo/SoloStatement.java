package battleship.format.solo;

import battleship.format.Finding;
import battleship.format.Grid;
import battleship.format.Play;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.text.Words;
import java.util.ArrayList;
import java.util.List;

/** What the Kattis statement promises of a case. */
final class SoloStatement {

    private static final int MOST_SHOTS = 100;

    private SoloStatement() {}

    static List<Finding> inspect(Play play) {
        List<Finding> findings = new ArrayList<>();
        List<Outcome> outcomes = play.outcomes();
        List<String> afloat = new ArrayList<>();
        int ships = 0;
        int shots = 0;
        boolean over = false;
        for (int i = 0; i < outcomes.size(); i++) {
            Outcome outcome = outcomes.get(i);
            if (over) {
                findings.add(Finding.open(i, "input goes on after the last ship is sunk"));
                break;
            }
            if (play.moves().get(i) instanceof Move.Fire fire) {
                if (++shots == MOST_SHOTS + 1) {
                    findings.add(Finding.breach(i, "this is shot " + shots + "; the statement allows " + MOST_SHOTS));
                }
                if (outcome instanceof Outcome.Hit hit) {
                    over = hit.fleetIsSunk() && afloat.size() == ships;
                    if (hit.repeated()) {
                        findings.add(Finding.open(i, Grid.upperName(fire.target()) + " was hit before"));
                    }
                }
            } else if (outcome instanceof Outcome.Placed) {
                afloat.add(Vessel.FLEET.get(ships++).name());
            } else {
                String ship = "the " + Vessel.FLEET.get(ships++).name();
                findings.add(Finding.breach(
                        i,
                        outcome instanceof Outcome.Overlap overlap
                                ? ship + " overlaps the " + afloat.get(overlap.ship()) + " at "
                                        + Grid.upperName(overlap.cell())
                                : ship + " runs off the board"));
            }
        }
        int last = outcomes.size() - 1;
        if (ships < Vessel.FLEET.size()) {
            findings.add(Finding.breach(last, "the fleet has " + Words.count(ships, "ship") + ", not 5"));
        } else if (shots < Vessel.CELLS) {
            findings.add(Finding.breach(
                    last,
                    "the case has " + Words.count(shots, "shot") + "; the statement promises at least "
                            + Vessel.CELLS));
        }
        if (!over && afloat.size() == Vessel.FLEET.size()) {
            findings.add(Finding.open(last, "the input ends with ships afloat"));
        }
        return findings;
    }
}
