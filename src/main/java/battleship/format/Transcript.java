package battleship.format;

import battleship.rules.Move;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * A case as its judge would write it, up to the game's end, and its answer.
 *
 * @param whyOpen the first thing in it that the statement leaves open; only a small case is examined for that
 */
public record Transcript(int moves, String input, String answer, Optional<String> whyOpen) {
    /** Plays a case on the rules directly. Bad input that follows a move counts as the end. */
    public static Transcript of(CaseReader reader, Language language) throws BadInputException {
        Format format = reader.format();
        GameState game = new GameState(reader.setup());
        GameStepper stepper = new GameStepper(format.outputWriter(language));
        StringBuilder moves = new StringBuilder();
        List<Move> firstMoves = new ArrayList<>();
        for (Iterator<Turn> turns = reader.turns().iterator(); !stepper.isOver() && turns.hasNext(); ) {
            Turn turn = turns.next();
            stepper.step(turn, game::play);
            if (firstMoves.size() <= GameRecord.SMALL_MOVES) {
                firstMoves.add(turn.move());
            }
            moves.append(format.lineOf(turn.move(), stepper.movesPlayed()));
        }
        String heading = format.heading(reader.setup(), stepper.movesPlayed());
        Optional<String> whyOpen =
                Optional.of(new GameRecord(format, reader.setup(), firstMoves)).filter(GameRecord::isSmall).stream()
                        .flatMap(small -> format.validator().validate(small).stream())
                        .filter(Violation::open)
                        .map(Violation::message)
                        .findFirst();
        return new Transcript(stepper.movesPlayed(), heading.concat(moves.toString()), stepper.takeText(), whyOpen);
    }
}
