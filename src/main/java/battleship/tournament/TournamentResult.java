package battleship.tournament;

import battleship.grade.verdict.Verdict;
import battleship.suite.score.Score;
import battleship.tournament.coach.BotFinding;
import battleship.tournament.ranking.BotResults;
import battleship.tournament.ranking.Goal;
import battleship.tournament.ranking.Ranking;
import battleship.tournament.yardstick.Yardstick;
import java.util.List;
import java.util.Optional;

/**
 * All that any report says of a tournament.
 *
 * @param bots the students' in the order of the class, and then the yardsticks'
 * @param goal empty if no points were asked for
 * @param sandbox "bubblewrap", or "bubblewrap and landlock" if workers differed
 */
public record TournamentResult(
        TournamentPlan plan, List<BotResults> bots, Ranking ranking, Optional<Goal> goal, String sandbox) {
    public static TournamentResult of(TournamentPlan plan, List<BotResults> bots, String sandbox) {
        return new TournamentResult(plan, bots, Ranking.of(bots), Optional.empty(), sandbox);
    }

    /** With points, all of which go to a mean of so many {@code shots}, or else to that of {@code parity}. */
    public TournamentResult withGoal(Optional<Double> shots) {
        Goal points = new Goal(meanOf(Yardstick.RANDOM), shots.orElse(meanOf(Yardstick.PARITY)));
        return new TournamentResult(plan, bots, ranking, Optional.of(points), sandbox);
    }

    /** What this student may see. */
    public TournamentResult forStudent(BotResults own) {
        return new TournamentResult(plan, List.of(own), Ranking.forStudent(own, bots), goal, sandbox);
    }

    /** The texts of the findings that this student may see. */
    public List<String> remarksFor(BotResults own) {
        return own.unjudged().isPresent()
                ? List.of()
                : own.findingsForStudent().stream().map(BotFinding::text).toList();
    }

    public List<BotResults> students() {
        return bots.stream().filter(bot -> !bot.entrant().isBuiltIn()).toList();
    }

    /** Empty for a yardstick, for a bot without a rank, and if no points were asked for. */
    public Optional<Score> scoreOf(BotResults bot) {
        return goal.filter(points -> bot.unjudged().isEmpty() && !bot.entrant().isBuiltIn())
                .map(points -> points.scoreOf(bot.shots().mean()));
    }

    /** Whether no game was lost to a fault of ours, or for want of a worker. */
    public boolean isComplete() {
        return bots.stream().allMatch(bot -> bot.worstVerdict().compareTo(Verdict.JE) < 0);
    }

    private double meanOf(Yardstick yardstick) {
        return bots.stream()
                .filter(bot -> bot.name().equals(yardstick.label()))
                .findFirst()
                .orElseThrow()
                .shots()
                .mean();
    }
}
