package battleship.tournament;

import battleship.engine.threads.Blocking;
import battleship.game.rules.Ship;
import battleship.io.Lazy;
import battleship.tournament.coach.WastedShots;
import battleship.tournament.play.PlayedGame;
import battleship.tournament.ranking.Matches;
import battleship.tournament.yardstick.Yardstick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The work of one round for all bots, as steps that start in their order.
 *
 * <p>Neither player's shots change the other's board, so a match is two games apart, each at the other's fleet. A yardstick's fleets
 * are the tournament's own, so a bot's games at them are those of the ranking.
 */
final class RoundSchedule {
    /**
     * Work that gives a change to the results, which is made in its turn.
     *
     * @param games how many it stands for
     */
    record Step(int games, Supplier<CompletionStage<Runnable>> start) {}

    private final TournamentPlan plan;
    private final int round;
    private final Executor blocking;
    private final Lazy<CompletableFuture<List<List<Ship>>>> sharedFleets;
    private final Map<Participant, CompletableFuture<RoundResult>> rankingGames = new HashMap<>();
    private final Map<Participant, CompletableFuture<RoundResult>> fleets = new HashMap<>();

    RoundSchedule(TournamentPlan plan, int round, Executor blocking) {
        this.plan = plan;
        this.round = round;
        this.blocking = blocking;
        this.sharedFleets = new Lazy<>(() -> Blocking.call(() -> plan.fleetsOf(round), blocking));
    }

    List<Step> steps(List<Participant> bots) {
        int games = plan.gamesIn(round);
        List<Step> steps = new ArrayList<>();
        bots.forEach(bot -> steps.add(new Step(games, () -> rank(bot))));
        if (plan.headToHead()) {
            bots.stream().filter(bot -> !bot.isBuiltIn()).forEach(bot -> steps.add(new Step(games, () -> place(bot))));
            for (int later = 0; later < bots.size(); later++) {
                Participant b = bots.get(later);
                for (Participant a : bots.subList(0, later)) {
                    steps.add(new Step((a.isBuiltIn() ? 0 : games) + (b.isBuiltIn() ? 0 : games), () -> match(a, b)));
                }
            }
        }
        return steps;
    }

    private CompletionStage<Runnable> rank(Participant bot) {
        CompletableFuture<RoundResult> played = sharedFleets.get().thenCompose(shared -> bot.shoot(round, "", shared));
        rankingGames.put(bot, played);
        return played.thenApplyAsync(
                result -> {
                    List<WastedShots> wasted = result.games().stream()
                            .map(game -> WastedShots.in(
                                    bot.isBuiltIn() || game.forfeit() != null ? List.of() : game.shots(),
                                    plan.positions()))
                            .toList();
                    return () -> {
                        List<PlayedGame> games = bot.gamesOf(result);
                        for (int i = 0; i < games.size(); i++) {
                            bot.results().addGame(plan.firstGameOf(round) + i, games.get(i), wasted.get(i));
                        }
                    };
                },
                blocking);
    }

    private CompletionStage<Runnable> place(Participant bot) {
        CompletableFuture<RoundResult> placed = bot.place(round);
        fleets.put(bot, placed);
        return placed.thenApply(result -> () -> {
            List<PlayedGame> games = bot.gamesOf(result);
            for (int i = 0; i < games.size(); i++) {
                bot.results().addFleet(plan.firstGameOf(round) + i, games.get(i));
            }
        });
    }

    /** One bot's games at the other's fleets, by their places in the round. There is none where the other placed no fleet. */
    private record Attack(RoundResult result, List<Integer> places) {}

    private CompletionStage<Runnable> match(Participant a, Participant b) {
        return attack(a, b).thenCombine(attack(b, a), (byA, byB) -> () -> {
            Map<Integer, Integer> shotsOfA = record(a, b, byA);
            Map<Integer, Integer> shotsOfB = record(b, a, byB);
            for (int place = 0; place < plan.gamesIn(round); place++) {
                // With no fleet to shoot at, a bot has won without a shot. If neither has one, that is a draw.
                a.results()
                        .addMatches(
                                b.results(),
                                Matches.of(shotsOfA.getOrDefault(place, 0), shotsOfB.getOrDefault(place, 0)));
            }
        });
    }

    private CompletableFuture<Attack> attack(Participant shooter, Participant owner) {
        if (owner.isBuiltIn()) {
            return Objects.requireNonNull(rankingGames.get(shooter))
                    .thenApply(result -> new Attack(
                            result,
                            IntStream.range(0, plan.gamesIn(round)).boxed().toList()));
        }
        return Objects.requireNonNull(fleets.get(owner)).thenCompose(placed -> {
            List<PlayedGame> all = placed.games();
            List<Integer> legal = IntStream.range(0, all.size())
                    .filter(i -> all.get(i).forfeit() == null)
                    .boxed()
                    .toList();
            CompletableFuture<RoundResult> played = legal.isEmpty()
                    ? CompletableFuture.completedFuture(RoundResult.of(List.of()))
                    : shooter.shoot(
                            round,
                            owner.name(),
                            legal.stream().map(i -> all.get(i).fleet()).toList());
            return played.thenApply(result -> new Attack(result, legal));
        });
    }

    /** Returns the shots of each game, by its place. */
    private Map<Integer, Integer> record(Participant shooter, Participant owner, Attack attack) {
        List<PlayedGame> games = shooter.gamesOf(attack.result());
        Map<Integer, Integer> shots = new HashMap<>();
        for (int i = 0; i < games.size(); i++) {
            int place = attack.places().get(i);
            int count = games.get(i).score(plan.rules());
            shots.put(place, count);
            if (!owner.isBuiltIn()) {
                shooter.results().addGameOfMatch(plan.firstGameOf(round) + place, games.get(i));
                if (shooter.name().equals(Yardstick.DENSITY.label())) {
                    owner.results().addFleetShots(count);
                }
            }
        }
        return shots;
    }
}
