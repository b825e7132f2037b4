package battleship.game.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.play.GameState;
import battleship.game.play.GameStepper;
import battleship.game.rules.Move;
import battleship.game.wording.Language;
import battleship.io.text.Bytes;
import battleship.io.text.Spool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * A case as its judge would write it, up to the game's end, and its answer. Both may be too large for the heap.
 *
 * @param heading what comes before the {@code moveLines}
 * @param game the case, if it {@linkplain GameRecord#isSmall is small}
 */
public record Transcript(int moves, Bytes heading, Bytes moveLines, Bytes answer, Optional<GameRecord> game) {
    private static final int MOVES_AT_ONCE = 4096;

    /** Plays a case on the rules directly. Bad input that follows a move counts as the end. */
    public static Transcript of(CaseReader reader, Language language) throws BadInputException, IOException {
        Format format = reader.format();
        GameState game = new GameState(reader.setup());
        GameStepper stepper = format.stepper(language);
        List<Move> firstMoves = new ArrayList<>();
        try (Spool moves = new Spool();
                Spool answer = new Spool()) {
            for (Iterator<Turn> turns = reader.turns().iterator(); !stepper.isOver() && turns.hasNext(); ) {
                Turn turn = turns.next();
                stepper.step(turn, game::play);
                if (firstMoves.size() <= GameRecord.SMALL_MOVES) {
                    firstMoves.add(turn.move());
                }
                moves.write(format.lineOf(turn.move(), stepper.movesPlayed()).getBytes(UTF_8));
                if (stepper.movesPlayed() % MOVES_AT_ONCE == 0) {
                    answer.write(stepper.takeText().getBytes(UTF_8));
                }
            }
            answer.write(stepper.takeText().getBytes(UTF_8));
            Bytes heading = Bytes.of(
                    format.heading(reader.setup(), stepper.movesPlayed()).getBytes(UTF_8));
            return new Transcript(
                    stepper.movesPlayed(),
                    heading,
                    moves.take(),
                    answer.take(),
                    Optional.of(new GameRecord(format, reader.setup(), firstMoves))
                            .filter(GameRecord::isSmall));
        }
    }

    /** The first thing in it that the statement leaves open. Only a small case is examined for that. */
    public Optional<String> whyOpen() {
        return game.stream()
                .flatMap(small -> small.format().validator().validate(small).stream())
                .filter(Violation::open)
                .map(Violation::message)
                .findFirst();
    }
}
