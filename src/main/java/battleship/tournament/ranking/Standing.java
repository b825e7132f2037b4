package battleship.tournament.ranking;

import battleship.tournament.coach.BotFinding;
import java.util.List;

/**
 * A bot's row in a ranking.
 *
 * @param rank from 1; bots with equal means share one
 * @param closeTo the bots that it cannot be told apart from, the best first
 * @param matches all of its own together
 */
public record Standing(
        int rank,
        BotResults bot,
        long forfeits,
        List<BotResults> closeTo,
        Matches matches,
        List<BotFinding> findings) {}
