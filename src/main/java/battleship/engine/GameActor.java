package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.player.PendingBatch;
import battleship.engine.player.Player;
import battleship.engine.threads.LeanActor;
import battleship.game.parsing.Turn;
import battleship.game.play.Batch;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game. It plays a batch at a time on its boards, tells its player the outcomes, and stops when the player does. */
public final class GameActor extends LeanActor<Object> {
    public sealed interface Command {}

    public record Play(Batch batch) implements Command {}

    /**
     * The mailbox takes both commands and the boards' replies, and each sender sees only its own protocol. A message
     * adapter would do the same at the cost of a further reference for each game and a wrapper for each shot.
     */
    public static Behavior<Command> create(Setup setup, Player player, BoardActor.Factory boardFactory) {
        return Behaviors.<Object>setup(context -> new GameActor(context, setup, player, boardFactory))
                .narrow();
    }

    private final ActorRef<BoardActor.Reply> replies;
    private final List<ActorRef<BoardActor.Command>> boards;
    private final Player player;

    /** The number of the current batch's first move. */
    private int played;

    private @Nullable Batch batch;

    /** Null for a lone shot, whose answer needs no merging. */
    private @Nullable PendingBatch pending;

    private GameActor(ActorContext<Object> context, Setup setup, Player player, BoardActor.Factory boardFactory) {
        this.replies = context.getSelf().narrow();
        this.player = player;
        List<ActorRef<BoardActor.Command>> spawned = new ArrayList<>(setup.boards());
        while (spawned.size() < setup.boards()) {
            spawned.add(context.spawn(boardFactory.create(setup), Integer.toString(spawned.size())));
        }
        this.boards = List.copyOf(spawned);
        ActorRef<Object> self = context.getSelf();
        player.onStart(next -> self.tell(new Play(next)));
    }

    @Override
    protected Behavior<Object> onMessage(Object message) {
        if (message instanceof BoardActor.Answered answered) {
            return onAnswered(answered);
        }
        if (message instanceof Play play) {
            return play(play.batch());
        }
        throw ((BoardActor.Failed) message).cause();
    }

    private Behavior<Object> play(Batch next) {
        batch = next;
        List<Turn> turns = next.turns();
        if (turns.size() == 1 && turns.get(0).move() instanceof Move.Fire shot) {
            boards.get(shot.board()).tell(new BoardActor.Fire(played, List.of(shot.target()), replies));
            return this;
        }
        if (turns.isEmpty()) {
            return finishBatch(next, List.of());
        }
        pending = new PendingBatch(turns, played);
        for (int number = 0; number < boards.size(); number++) {
            for (PendingBatch.Volley volley : pending.volleysFor(number)) {
                boards.get(number)
                        .tell(
                                volley.ships().isEmpty()
                                        ? new BoardActor.Fire(volley.move(), volley.targets(), replies)
                                        : new BoardActor.Place(volley.move(), volley.ships(), replies));
            }
        }
        return this;
    }

    /** An answer that was given before is left unhandled, so that a load test can count it. */
    private Behavior<Object> onAnswered(BoardActor.Answered answered) {
        if (batch == null || answered.move() < played) {
            return Behaviors.unhandled();
        }
        if (pending == null) {
            return finishBatch(batch, answered.outcomes());
        }
        if (!pending.record(answered.move(), answered.outcomes())) {
            return Behaviors.unhandled();
        }
        return pending.isComplete() ? finishBatch(batch, pending.outcomes()) : this;
    }

    private Behavior<Object> finishBatch(Batch answered, List<Outcome> outcomes) {
        played += answered.turns().size();
        batch = null;
        pending = null;
        Batch next = player.onOutcomes(answered, outcomes);
        if (next != null) {
            return play(next);
        }
        return player.hasFinished() ? Behaviors.stopped() : this;
    }
}
