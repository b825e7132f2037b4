package battleship.engine;

import static org.assertj.core.api.Assertions.assertThat;

import akka.actor.testkit.typed.javadsl.TestProbe;
import akka.actor.typed.ActorRef;
import battleship.format.Batch;
import battleship.format.Ending;
import battleship.format.Language;
import battleship.format.OutputChunk;
import battleship.format.Turn;
import battleship.format.duel.Duel;
import battleship.rules.Cell;
import battleship.rules.Move;
import battleship.rules.Orientation;
import battleship.rules.Setup;
import battleship.rules.Ship;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameActorTest extends ActorTest {

    private static final Cell CORNER = new Cell(0, 0);
    private static final Ship DINGHY = new Ship(CORNER, 1, Orientation.HORIZONTAL);

    private final TestProbe<Collector.Piece<?>> collector = kit.createTestProbe();
    private final ActorRef<GameActor.Command> game = kit.spawn(GameActor.create(
            new Setup(2, 3, false),
            new OutputPlayer(
                    new Duel().outputWriter(Language.EN), new Outlet<OutputChunk>(7, chunk -> {}, collector.ref())),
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

        Collector.Piece<?> piece = collector.receiveMessage();
        assertThat(piece.ticket()).isEqualTo(7);
        assertThat(piece.last()).isFalse();
        assertThat(((OutputChunk) piece.content()).text()).isEqualTo("Miss\nTrue\nTrue\nFalse\nPlayer 2 wins!\n");
    }

    @Test
    void keepsItsBoardsBetweenBatchesAndStopsAfterTheLast() {
        play(Ending.MORE, new Move.Place(1, DINGHY));
        collector.receiveMessage();
        play(Ending.COMPLETE, new Move.Fire(1, CORNER));

        Collector.Piece<?> piece = collector.receiveMessage();
        assertThat(piece.content()).isEqualTo(new OutputChunk("Player 1 wins!\n", List.of(), Ending.COMPLETE));
        assertThat(piece.last()).isTrue();
        collector.expectTerminated(game);
    }

    @Test
    void failsWithItsBoardInsteadOfWaitingForIt() {
        play(Ending.MORE, new Move.Fire(0, null), new Move.Fire(0, CORNER));

        collector.expectTerminated(game);
    }

    private void play(Ending ending, Move... moves) {
        List<Turn> turns = Stream.of(moves).map(move -> new Turn(move, 1)).toList();
        game.tell(new GameActor.Play(new Batch(turns, List.of(), ending)));
    }
}
