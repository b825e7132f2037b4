package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.threads.LeanActor;
import battleship.game.rules.Board;
import battleship.game.rules.Cell;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import java.util.ArrayList;
import java.util.List;

/**
 * One player's board. A message carries a volley, since messages cost far more than the rules do. A volley and its
 * answer bear the number, within the game, of the volley's first move.
 */
public final class BoardActor extends LeanActor<BoardActor.Command> {

    public sealed interface Command {
        ActorRef<Reply> replyTo();
    }

    public record Place(int move, List<Ship> ships, ActorRef<Reply> replyTo) implements Command {}

    public record Fire(int move, List<Cell> targets, ActorRef<Reply> replyTo) implements Command {}

    public sealed interface Reply {}

    /** The outcomes of one volley, in its order. */
    public record Answered(int move, List<Outcome> outcomes) implements Reply {}

    /** A bug in the rules. It comes as a reply, because watching every board would slow every game. */
    public record Failed(RuntimeException cause) implements Reply {}

    /** Where games get their boards, so that tests can hand them faulty ones. */
    public interface Factory {
        Behavior<Command> create(Setup setup);
    }

    public static Behavior<Command> create(Setup setup) {
        return new BoardActor(Board.of(setup));
    }

    private final Board board;

    private BoardActor(Board board) {
        this.board = board;
    }

    @Override
    protected Behavior<Command> onMessage(Command command) {
        try {
            return command instanceof Fire fire ? onFire(fire) : onPlace((Place) command);
        } catch (RuntimeException bug) {
            command.replyTo().tell(new Failed(bug));
            return Behaviors.stopped();
        }
    }

    private Behavior<Command> onPlace(Place place) {
        List<Outcome> outcomes = new ArrayList<>(place.ships().size());
        for (Ship ship : place.ships()) {
            outcomes.add(board.place(ship));
        }
        place.replyTo().tell(new Answered(place.move(), outcomes));
        return this;
    }

    private Behavior<Command> onFire(Fire fire) {
        fire.replyTo().tell(new Answered(fire.move(), outcomesOf(fire.targets())));
        return this;
    }

    private List<Outcome> outcomesOf(List<Cell> targets) {
        if (targets.size() == 1) {
            return List.of(board.fire(targets.get(0)));
        }
        List<Outcome> outcomes = new ArrayList<>(targets.size());
        for (Cell target : targets) {
            outcomes.add(board.fire(target));
        }
        return outcomes;
    }
}
