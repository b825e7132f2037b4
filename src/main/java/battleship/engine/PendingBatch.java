package battleship.engine;

import battleship.format.Turn;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One batch on its way through the boards.
 *
 * <p>No move on one board affects another, so each board gets its own moves in as few volleys as their order allows,
 * and the outcomes are merged back into the batch's order.
 */
final class PendingBatch {

    /** Moves in a row on one board, from this move's number on. They are all ships or all targets. */
    record Volley(int move, List<Ship> ships, List<Cell> targets) {}

    private final List<Turn> turns;
    private final int firstMove;
    private final Outcome[] outcomes;
    private int answered;

    PendingBatch(List<Turn> turns, int firstMove) {
        this.turns = turns;
        this.firstMove = firstMove;
        this.outcomes = new Outcome[turns.size()];
    }

    List<Volley> volleysFor(int board) {
        List<Volley> volleys = new ArrayList<>();
        List<Ship> ships = null;
        List<Cell> targets = null;
        for (int i = 0; i < turns.size(); i++) {
            Move move = turns.get(i).move();
            if (move instanceof Move.Place place && place.board() == board) {
                if (ships == null) {
                    ships = new ArrayList<>();
                    targets = null;
                    volleys.add(new Volley(firstMove + i, ships, List.of()));
                }
                ships.add(place.ship());
            } else if (move instanceof Move.Fire fire && fire.board() == board) {
                if (targets == null) {
                    targets = new ArrayList<>();
                    ships = null;
                    volleys.add(new Volley(firstMove + i, List.of(), targets));
                }
                targets.add(fire.target());
            }
        }
        return volleys;
    }

    /** Takes a volley's outcomes, and returns false if it has them already. */
    boolean record(int move, List<Outcome> answers) {
        int at = move - firstMove;
        if (outcomes[at] != null) {
            return false;
        }
        int board = turns.get(at).move().board();
        for (Outcome outcome : answers) {
            while (turns.get(at).move().board() != board) {
                at++;
            }
            outcomes[at++] = outcome;
            answered++;
        }
        return true;
    }

    boolean isComplete() {
        return answered == outcomes.length;
    }

    List<Outcome> outcomes() {
        return Arrays.asList(outcomes);
    }
}
