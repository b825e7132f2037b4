package battleship.engine.player;

import battleship.game.parsing.Turn;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One batch on its way through the boards.
 *
 * <p>No move on one board affects another, so each board gets its own moves in as few volleys as their order allows,
 * and the outcomes are merged back into the batch's order.
 */
public final class PendingBatch {

    /** Moves in a row on one board, from this move's number on. They are all ships or all targets. */
    public record Volley(int move, List<Ship> ships, List<Cell> targets) {}

    private final List<Turn> turns;
    private final int firstMove;
    private final Outcome[] outcomes;
    private int answered;

    public PendingBatch(List<Turn> turns, int firstMove) {
        this.turns = turns;
        this.firstMove = firstMove;
        this.outcomes = new Outcome[turns.size()];
    }

    public List<Volley> volleysFor(int board) {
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
    public boolean record(int move, List<Outcome> answers) {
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

    public boolean isComplete() {
        return answered == outcomes.length;
    }

    public List<Outcome> outcomes() {
        return Arrays.asList(outcomes);
    }
}
