package battleship.load;

import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.BoardActor;
import battleship.game.rules.Board;
import battleship.game.rules.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Ways in which a board can misbehave, to show that a load test notices. */
enum BoardFault {
    WRONG,
    LOST,
    DOUBLED,
    CRASH;

    /** An engine in which this fault strikes the first volleys that the test picks, up to so many times. */
    LoadEngine engine(int times, Predicate<Outcome> picks) {
        AtomicInteger left = new AtomicInteger(times);
        return new LoadEngine(2, setup -> {
            Board board = Board.of(setup);
            return Behaviors.receiveMessage(command -> {
                BoardActor.Answered right = command instanceof BoardActor.Fire fire
                        ? new BoardActor.Answered(
                                fire.move(),
                                fire.targets().stream().map(board::fire).toList())
                        : placed((BoardActor.Place) command, board);
                boolean strikes = picks.test(right.outcomes().get(0)) && left.getAndDecrement() > 0;
                (strikes ? instead(right) : List.of(right)).forEach(command.replyTo()::tell);
                return Behaviors.same();
            });
        });
    }

    private static BoardActor.Answered placed(BoardActor.Place place, Board board) {
        return new BoardActor.Answered(
                place.move(), place.ships().stream().map(board::place).toList());
    }

    private List<? extends BoardActor.Reply> instead(BoardActor.Answered right) {
        List<Outcome> changed = new ArrayList<>(right.outcomes());
        changed.set(0, changed.get(0) instanceof Outcome.Miss ? new Outcome.Hit(0, false, 1, 1) : Outcome.MISS);
        return switch (this) {
            case WRONG -> List.of(new BoardActor.Answered(right.move(), changed));
            case LOST -> List.of();
            case DOUBLED -> List.of(right, right);
            case CRASH -> List.of(new BoardActor.Failed(new IllegalStateException("injected")));
        };
    }
}
