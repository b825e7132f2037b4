package battleship.tournament.board;

import battleship.game.parsing.Grid;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import java.util.List;

/**
 * A shot and all that the bot is told of it.
 *
 * @param sunk the length of the ship, if that is sunk; otherwise 0
 */
public record Shot(int cell, boolean hit, int sunk) {
    private static final int ANSWERS = Grid.LARGEST + 2;

    public static Shot of(int cell, Outcome outcome, List<Ship> fleet) {
        return outcome instanceof Outcome.Hit hit
                ? new Shot(cell, true, hit.shipIsSunk() ? fleet.get(hit.ship()).length() : 0)
                : new Shot(cell, false, 0);
    }

    /** The referee's line. */
    public String answer() {
        return sunk > 0 ? "sunk " + sunk : hit ? "hit" : "miss";
    }

    /** A game's shots as a character each, since thousands of games may be waiting for their turn. */
    public static String packed(List<Shot> shots) {
        StringBuilder packed = new StringBuilder(shots.size());
        shots.forEach(shot -> packed.append((char) (shot.cell * ANSWERS + (shot.hit ? 1 + shot.sunk : 0))));
        return packed.toString();
    }

    public static List<Shot> unpacked(String packed) {
        return packed.chars()
                .mapToObj(code -> new Shot(code / ANSWERS, code % ANSWERS > 0, Math.max(0, code % ANSWERS - 1)))
                .toList();
    }
}
