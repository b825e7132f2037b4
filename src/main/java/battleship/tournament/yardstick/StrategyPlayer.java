package battleship.tournament.yardstick;

import battleship.engine.player.Player;
import battleship.game.play.Batch;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Ship;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Places a fleet, and has a strategy shoot at it until it is sunk. */
final class StrategyPlayer implements Player {
    private final Strategy strategy;
    private final List<Ship> fleet;
    private final GameRules rules;
    private final List<Shot> shots = new ArrayList<>();
    private boolean won;

    StrategyPlayer(Strategy strategy, List<Ship> fleet, GameRules rules) {
        this.strategy = strategy;
        this.fleet = fleet;
        this.rules = rules;
    }

    @Override
    public void onStart(Consumer<Batch> game) {
        game.accept(Batch.placing(fleet));
    }

    @Override
    public @Nullable Batch onOutcomes(Batch batch, List<Outcome> outcomes) {
        if (batch.turns().get(0).move() instanceof Move.Fire fire) {
            Shot shot = Shot.of(rules.numberOf(fire.target()), outcomes.get(0), fleet);
            shots.add(shot);
            strategy.learn(shot);
            won = outcomes.get(0) instanceof Outcome.Hit hit && hit.fleetIsSunk();
        }
        return won ? null : Batch.firingAt(rules.cell(strategy.nextCell()));
    }

    @Override
    public boolean hasFinished() {
        return won;
    }

    List<Shot> shots() {
        return shots;
    }
}
