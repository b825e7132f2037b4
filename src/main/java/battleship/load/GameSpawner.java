package battleship.load;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.ChildFailed;
import akka.actor.typed.Terminated;
import akka.actor.typed.javadsl.AbstractBehavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import akka.actor.typed.javadsl.Receive;
import battleship.engine.BoardActor;
import battleship.engine.GameActor;
import battleship.engine.player.Player;
import battleship.game.play.Batch;
import battleship.game.rules.Setup;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Keeps so many games alive, starting another for each that ends. It fails if one of them does. */
final class GameSpawner extends AbstractBehavior<Void> {
    /** A game that is ready to start. */
    record NewGame(Setup setup, Batch opening, Player player) {}

    static Behavior<Void> create(Supplier<Optional<NewGame>> games, int atOnce, BoardActor.Factory boardFactory) {
        return Behaviors.setup(context -> new GameSpawner(context, games, atOnce, boardFactory).fill());
    }

    private final Supplier<Optional<NewGame>> games;
    private final int atOnce;
    private final BoardActor.Factory boardFactory;
    private int live;

    private GameSpawner(
            ActorContext<Void> context,
            Supplier<Optional<NewGame>> games,
            int atOnce,
            BoardActor.Factory boardFactory) {
        super(context);
        this.games = games;
        this.atOnce = atOnce;
        this.boardFactory = boardFactory;
    }

    @Override
    public Receive<Void> createReceive() {
        return newReceiveBuilder().onSignal(Terminated.class, this::onGameOver).build();
    }

    private Behavior<Void> onGameOver(Terminated over) {
        if (over instanceof ChildFailed failed) {
            throw new CompletionException(failed.getCause());
        }
        live--;
        return fill();
    }

    private Behavior<Void> fill() {
        for (NewGame next; live < atOnce && (next = games.get().orElse(null)) != null; live++) {
            ActorRef<GameActor.Command> game =
                    getContext().spawnAnonymous(GameActor.create(next.setup(), next.player(), boardFactory));
            getContext().watch(game);
            game.tell(new GameActor.Play(next.opening()));
        }
        return live > 0 ? this : Behaviors.stopped();
    }
}
