package battleship.tournament;

import battleship.engine.runtime.Engine;
import battleship.engine.threads.Blocking;
import battleship.game.rules.Ship;
import battleship.tournament.play.PlayedGame;
import battleship.tournament.yardstick.Yardstick;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletionStage;

/** A yardstick, which plays on this machine. */
record BuiltInBot(Yardstick yardstick, TournamentPlan plan, Engine engine) implements Bot {
    @Override
    public CompletionStage<RoundResult> shoot(int round, String owner, List<List<Ship>> fleets) {
        return Blocking.call(
                () -> {
                    Random random = plan.seed().randomFor(yardstick.label(), round);
                    List<PlayedGame> games = new ArrayList<>();
                    for (List<Ship> fleet : fleets) {
                        games.add(yardstick.play(fleet, plan.positions(), random, engine.actors()));
                    }
                    return RoundResult.of(games);
                },
                engine.blocking());
    }
}
