package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import battleship.format.Batch;
import battleship.format.Turn;
import battleship.rules.Move;
import battleship.rules.Outcome;
import battleship.rules.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One game. It plays a batch at a time on its boards, tells its player the outcomes, and stops when the player does. */
final class GameActor extends LeanActor<GameActor.Command> implements Consumer<Batch> {

    sealed interface Command permits Play, BoardActor.Reply {}

    record Play(Batch batch) implements Command {}

    static Behavior<Command> create(Setup setup, Player player, BoardActor.Maker boardMaker) {
        return Behaviors.setup(context -> new GameActor(context, setup, player, boardMaker));
    }

    private final ActorRef<Command> self;
    private final List<ActorRef<BoardActor.Command>> boards;
    private final Player player;

    /** The number of the current batch's first move. */
    private int played;

    private @Nullable Batch batch;

    /** Null for a lone shot, whose answer needs no merging. */
    private @Nullable PendingBatch round;

    private GameActor(ActorContext<Command> context, Setup setup, Player player, BoardActor.Maker boardMaker) {
        this.self = context.getSelf();
        this.player = player;
        List<ActorRef<BoardActor.Command>> spawned = new ArrayList<>(setup.boards());
        while (spawned.size() < setup.boards()) {
            spawned.add(context.spawn(boardMaker.make(setup), Integer.toString(spawned.size())));
        }
        this.boards = List.copyOf(spawned);
        player.onStart(this);
    }

    @Override
    public void accept(Batch next) {
        self.tell(new Play(next));
    }

    @Override
    Behavior<Command> onMessage(Command command) {
        if (command instanceof BoardActor.Answered answered) {
            return onAnswered(answered);
        }
        if (command instanceof Play play) {
            return play(play.batch());
        }
        throw ((BoardActor.Failed) command).cause();
    }

    private Behavior<Command> play(Batch next) {
        batch = next;
        List<Turn> turns = next.turns();
        if (turns.size() == 1 && turns.get(0).move() instanceof Move.Fire shot) {
            boards.get(shot.board()).tell(new BoardActor.Fire(played, List.of(shot.target()), self));
            return this;
        }
        if (turns.isEmpty()) {
            return conclude(next, List.of());
        }
        PendingBatch started = new PendingBatch(turns, played);
        for (int number = 0; number < boards.size(); number++) {
            started.volleysFor(number, self).forEach(boards.get(number)::tell);
        }
        round = started;
        return this;
    }

    /** An answer that was given before is left unhandled, for {@link DuplicateReplyCounter} to count. */
    private Behavior<Command> onAnswered(BoardActor.Answered answered) {
        if (batch == null || answered.move() < played) {
            return Behaviors.unhandled();
        }
        if (round == null) {
            return conclude(batch, answered.outcomes());
        }
        if (!round.record(answered)) {
            return Behaviors.unhandled();
        }
        return round.isComplete() ? conclude(batch, round.outcomes()) : this;
    }

    private Behavior<Command> conclude(Batch answered, List<Outcome> outcomes) {
        played += answered.turns().size();
        batch = null;
        round = null;
        Batch next = player.onOutcomes(answered, outcomes);
        if (next != null) {
            return play(next);
        }
        return player.hasFinished() ? Behaviors.stopped() : this;
    }
}
