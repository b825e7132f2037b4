package battleship.engine;

import akka.actor.testkit.typed.javadsl.TestProbe;
import battleship.game.rules.Cell;
import battleship.game.rules.Orientation;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardActorTest extends ActorTest {

    @Test
    void answersEachVolleyInOrderAndRemembersIt() {
        TestProbe<BoardActor.Reply> game = kit.createTestProbe();
        var board = kit.spawn(BoardActor.create(new Setup(2, 5)));
        Cell corner = new Cell(0, 0);
        Ship ship = new Ship(corner, 2, Orientation.VERTICAL);

        board.tell(new BoardActor.Place(0, List.of(ship, ship), game.ref()));
        board.tell(new BoardActor.Fire(2, List.of(new Cell(4, 4), corner), game.ref()));
        board.tell(new BoardActor.Fire(4, List.of(new Cell(1, 0)), game.ref()));

        game.expectMessage(new BoardActor.Answered(0, List.of(Outcome.PLACED, new Outcome.Overlap(0, corner))));
        game.expectMessage(new BoardActor.Answered(2, List.of(Outcome.MISS, new Outcome.Hit(0, false, 1, 1))));
        game.expectMessage(new BoardActor.Answered(4, List.of(new Outcome.Hit(0, false, 0, 0))));
    }
}
