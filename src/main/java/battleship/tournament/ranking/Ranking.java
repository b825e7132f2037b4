package battleship.tournament.ranking;

import battleship.tournament.coach.Forfeits;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Bots by their mean shots.
 *
 * @param standings the best first
 * @param unranked those that could not be judged, in the order of the class
 */
public record Ranking(List<Standing> standings, List<BotResults> unranked) {
    public static Ranking of(List<BotResults> bots) {
        return of(bots, EnumSet.allOf(Forfeits.Stage.class));
    }

    /** What one student may see: their bot beside the yardsticks, and nothing that comes from another student's. */
    public static Ranking forStudent(BotResults own, List<BotResults> bots) {
        return of(
                bots.stream()
                        .filter(bot -> bot == own || bot.entrant().isBuiltIn())
                        .toList(),
                Forfeits.Stage.OF_ONE_STUDENT);
    }

    /** The ranks of the bots that this one cannot be told apart from, in order and each once. */
    public List<Integer> ranksCloseTo(Standing standing) {
        Set<BotResults> close = Set.copyOf(standing.closeTo());
        return standings.stream()
                .filter(other -> close.contains(other.bot()))
                .map(Standing::rank)
                .distinct()
                .toList();
    }

    private static Ranking of(List<BotResults> bots, Set<Forfeits.Stage> stages) {
        List<BotResults> ranked = bots.stream()
                .filter(bot -> bot.unjudged().isEmpty())
                .sorted(Comparator.comparingDouble(bot -> bot.shots().mean()))
                .toList();
        return new Ranking(
                ranked.stream().map(bot -> standing(bot, ranked, stages)).toList(),
                bots.stream().filter(bot -> bot.unjudged().isPresent()).toList());
    }

    private static Standing standing(BotResults bot, List<BotResults> ranked, Set<Forfeits.Stage> stages) {
        long better = ranked.stream()
                .filter(other -> other.shots().mean() < bot.shots().mean())
                .count();
        return new Standing(
                (int) better + 1,
                bot,
                bot.forfeits(stages),
                ranked.stream()
                        .filter(other -> other != bot && !bot.shots().canBeToldFrom(other.shots()))
                        .toList(),
                ranked.stream().map(bot::against).reduce(Matches.NONE, Matches::plus),
                bot.findings(stages));
    }
}
