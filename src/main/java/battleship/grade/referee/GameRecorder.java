package battleship.grade.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.parsing.Turn;
import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import battleship.io.text.Bytes;
import battleship.io.text.Spool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps a game as the referee plays it: the moves as the judge would write them, and the answer. One thread calls it at a time. */
final class GameRecorder implements AutoCloseable {
    private final Format format;
    private final Setup setup;
    private final Spool moveLines = new Spool();
    private final Spool answer = new Spool();
    private final List<Move> firstMoves = new ArrayList<>();
    private int moves;

    GameRecorder(Format format, Setup setup) {
        this.format = format;
        this.setup = setup;
    }

    void add(List<Turn> turns, String answered) throws IOException {
        for (Turn turn : turns) {
            if (moves <= GameRecord.SMALL_MOVES) {
                firstMoves.add(turn.move());
            }
            moveLines.write(format.lineOf(turn.move(), ++moves).getBytes(UTF_8));
        }
        answer.write(answered.getBytes(UTF_8));
    }

    RecordedGame take() throws IOException {
        return new RecordedGame(
                moves,
                Bytes.of(format.heading(setup, moves).getBytes(UTF_8)),
                moveLines.take(),
                answer.take(),
                Optional.of(new GameRecord(format, setup, firstMoves)).filter(GameRecord::isSmall));
    }

    @Override
    public void close() {
        moveLines.close();
        answer.close();
    }
}
