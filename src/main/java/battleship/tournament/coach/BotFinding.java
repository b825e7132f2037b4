package battleship.tournament.coach;

import battleship.tournament.play.PlayedGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a bot does wrong, or could do better.
 *
 * @param count the games that it forfeits, or the shots that it wastes
 * @param text whole sentences on one line, with no control character; what is quoted stands between backticks
 * @param example its first witness; null if no game can be shown
 * @param dialogue the last lines before a forfeit
 * @param log the end of the bot's stderr, or the compiler's message
 */
public record BotFinding(
        boolean isForfeit,
        String code,
        long count,
        String text,
        @Nullable Example example,
        List<String> dialogue,
        List<String> log) {

    /** A game and one of its shots, both counted from 1. Shot 0 is the game's start. */
    public record Example(int number, PlayedGame game, int shot) {}

    public String kind() {
        return isForfeit ? "forfeit" : "waste";
    }
}
