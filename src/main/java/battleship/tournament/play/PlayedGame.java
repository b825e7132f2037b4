package battleship.tournament.play;

import battleship.game.rules.Ship;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Shot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game of a bot: its shots at a fleet, or the fleet that it placed.
 *
 * @param forfeit null unless the bot forfeited it
 */
public record PlayedGame(
        List<Ship> fleet, String packedShots, @Nullable Forfeit forfeit, boolean wasPlayed) {
    public static PlayedGame of(List<Ship> fleet, List<Shot> shots, @Nullable Forfeit forfeit) {
        return new PlayedGame(List.copyOf(fleet), Shot.packed(shots), forfeit, true);
    }

    /** A game that counts as forfeited, though the bot was not asked to play it. */
    public static PlayedGame unplayed(Forfeit forfeit) {
        return new PlayedGame(List.of(), "", forfeit, false);
    }

    public List<Shot> shots() {
        return Shot.unpacked(packedShots);
    }

    /** The shots that it counts for. */
    public int score(GameRules rules) {
        return forfeit == null ? packedShots.length() : rules.cells();
    }
}
