package battleship.engine;

import akka.actor.testkit.typed.javadsl.TestProbe;
import akka.actor.typed.ActorRef;
import battleship.engine.player.OutputPlayer;
import battleship.game.format.duel.Duel;
import battleship.game.parsing.Turn;
import battleship.game.play.Batch;
import battleship.game.play.Ending;
import battleship.game.play.OutputChunk;
import battleship.game.rules.Cell;
import battleship.game.rules.Move;
import battleship.game.rules.Orientation;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.game.wording.Language;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameActorTest extends ActorTest {

    private static final Cell CORNER = new Cell(0, 0);
    private static final Ship DINGHY = new Ship(CORNER, 1, Orientation.HORIZONTAL);

    private final TestProbe<OutputChunk> output = kit.createTestProbe();
    private final ActorRef<GameActor.Command> game = kit.spawn(GameActor.create(
            new Setup(2, 3),
            new OutputPlayer(new Duel().stepper(Language.EN), turns -> {}, output.ref()::tell, output.ref()::tell),
            BoardActor::create));

    @Test
    void mergesBothBoardsAnswersInTheOrderOfTheMoves() {
        play(
                Ending.MORE,
                new Move.Fire(1, CORNER),
                new Move.Place(0, DINGHY),
                new Move.Place(1, DINGHY),
                new Move.Place(0, DINGHY),
                new Move.Fire(0, CORNER));

        output.expectMessage(new OutputChunk("Miss\nTrue\nTrue\nFalse\nPlayer 2 wins!\n", List.of(), Ending.MORE));
    }

    @Test
    void keepsItsBoardsBetweenBatchesAndStopsAfterTheLast() {
        play(Ending.MORE, new Move.Place(1, DINGHY));
        output.receiveMessage();
        play(Ending.COMPLETE, new Move.Fire(1, CORNER));

        output.expectMessage(new OutputChunk("Player 1 wins!\n", List.of(), Ending.COMPLETE));
        output.expectTerminated(game);
    }

    @Test
    void failsWithItsBoardInsteadOfWaitingForIt() {
        play(Ending.MORE, new Move.Fire(0, null), new Move.Fire(0, CORNER));

        output.expectTerminated(game);
    }

    private void play(Ending ending, Move... moves) {
        List<Turn> turns = Stream.of(moves).map(move -> new Turn(move, 1)).toList();
        game.tell(new GameActor.Play(new Batch(turns, List.of(), ending)));
    }
}
