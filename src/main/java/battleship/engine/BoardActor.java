package battleship.engine;

import akka.actor.typed.ActorRef;
import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.Behaviors;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Outcome;
import battleship.rules.Setup;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.List;

/** One player's board. A message carries a volley, since messages cost far more than the rules do. */
final class BoardActor extends LeanActor<BoardActor.Command> {

    sealed interface Command {
        ActorRef<? super Reply> replyTo();
    }

    record Place(List<Ship> ships, ActorRef<? super Reply> replyTo) implements Command {}

    record Fire(List<Cell> targets, ActorRef<? super Reply> replyTo) implements Command {}

    sealed interface Reply extends Game.Command {}

    /** The outcomes of one volley, in its order. */
    record Answered(int board, List<Outcome> outcomes) implements Reply {}

    /** A bug in the rules. It comes as a reply, because watching every board would slow every game. */
    record Failed(RuntimeException cause) implements Reply {}

    static Behavior<Command> create(int number, Setup setup) {
        return new BoardActor(number, new Board(setup));
    }

    private final int number;
    private final Board board;

    private BoardActor(int number, Board board) {
        this.number = number;
        this.board = board;
    }

    @Override
    Behavior<Command> onMessage(Command command) {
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
        place.replyTo().tell(new Answered(number, outcomes));
        return this;
    }

    private Behavior<Command> onFire(Fire fire) {
        List<Outcome> outcomes = new ArrayList<>(fire.targets().size());
        for (Cell target : fire.targets()) {
            outcomes.add(board.fire(target));
        }
        fire.replyTo().tell(new Answered(number, outcomes));
        return this;
    }
}
