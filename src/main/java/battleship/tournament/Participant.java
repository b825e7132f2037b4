package battleship.tournament;

import battleship.game.rules.Ship;
import battleship.tournament.play.PlayedGame;
import battleship.tournament.ranking.BotResults;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A bot with its results. Both are there once it has been built, which the other bots do not wait for. */
record Participant(
        String name,
        CompletableFuture<? extends Bot> bot,
        CompletableFuture<BotResults> futureResults,
        boolean isBuiltIn) {
    /** Only for a round that has been played. */
    BotResults results() {
        return futureResults.join();
    }

    CompletableFuture<RoundResult> shoot(int round, String owner, List<List<Ship>> fleets) {
        return bot.thenCompose(ready -> ready.shoot(round, owner, fleets));
    }

    /** Only a student's bot places fleets. */
    CompletableFuture<RoundResult> place(int round) {
        return bot.thenCompose(ready -> ((SubmittedBot) ready).place(round));
    }

    /** The round's games, or none if it could not be judged, which the results are then told. */
    List<PlayedGame> gamesOf(RoundResult result) {
        if (result.unjudged() != null) {
            results().withhold(result.unjudged());
        }
        return result.games();
    }
}
