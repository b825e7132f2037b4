package battleship.format.duel;

import battleship.format.OutputWriter;
import battleship.format.Turn;
import battleship.rules.Move;
import battleship.rules.Outcome;

/** One line for each command. */
final class DuelWriter implements OutputWriter {

    @Override
    public void write(Turn turn, Outcome outcome, StringBuilder out) {
        out.append(answer(turn.move(), outcome)).append('\n');
    }

    private static String answer(Move move, Outcome outcome) {
        if (move instanceof Move.Place) {
            return outcome instanceof Outcome.Placed ? "True" : "False";
        }
        if (outcome instanceof Outcome.Hit hit && !hit.repeated()) {
            return hit.fleetIsSunk() ? "Player " + Players.attackerOf(move.board()) + " wins!" : "Hit";
        }
        return "Miss";
    }
}
