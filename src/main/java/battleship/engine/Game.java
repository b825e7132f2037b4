package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.ActorContext;
import akka.actor.typed.javadsl.Behaviors;
import battleship.format.Batch;
import battleship.format.Narrator;
import battleship.format.Passage;
import battleship.rules.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One game. It plays a batch at a time on its boards, sends the collector the answers, and stops after the last. */
final class Game extends LeanActor<Game.Command> {

    sealed interface Command permits Play, BoardActor.Reply {}

    record Play(Batch batch) implements Command {}

    private static final int USUAL_LINE = 32;

    static Behavior<Command> create(Setup setup, Narrator narrator, Outlet<Passage> outlet) {
        return Behaviors.setup(context -> new Game(context, setup, narrator, outlet));
    }

    private final ActorRef<Command> self;
    private final List<ActorRef<BoardActor.Command>> boards;
    private final Narrator narrator;
    private final Outlet<Passage> outlet;
    private @Nullable Round round;
    private boolean begun;

    private Game(ActorContext<Command> context, Setup setup, Narrator narrator, Outlet<Passage> outlet) {
        this.self = context.getSelf();
        this.narrator = narrator;
        this.outlet = outlet;
        this.boards = new ArrayList<>(setup.boards());
        for (int number = 0; number < setup.boards(); number++) {
            boards.add(context.spawn(BoardActor.create(number, setup), "board-" + number));
        }
    }

    @Override
    Behavior<Command> onMessage(Command command) {
        if (command instanceof BoardActor.Failed failed) {
            throw failed.cause();
        }
        return command instanceof Play play ? onPlay(play) : onAnswered((BoardActor.Answered) command);
    }

    private Behavior<Command> onPlay(Play play) {
        Round started = new Round(play.batch(), boards.size());
        for (int number = 0; number < boards.size(); number++) {
            for (BoardActor.Command volley : started.volleysFor(number, self)) {
                boards.get(number).tell(volley);
            }
        }
        round = started;
        return narrateIfComplete(started);
    }

    private Behavior<Command> onAnswered(BoardActor.Answered answered) {
        Round current = Objects.requireNonNull(round);
        current.record(answered);
        return narrateIfComplete(current);
    }

    private Behavior<Command> narrateIfComplete(Round current) {
        if (!current.isComplete()) {
            return this;
        }
        round = null;
        StringBuilder text = new StringBuilder(USUAL_LINE * (current.outcomes().size() + 1));
        if (!begun) {
            narrator.begin(text);
            begun = true;
        }
        Passage passage = Passage.narrate(current.batch(), current.outcomes(), narrator, text);
        outlet.send(passage, passage.isLast());
        return passage.isLast() ? Behaviors.stopped() : this;
    }
}
