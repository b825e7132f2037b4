package battleship.format;

import java.util.Iterator;

/** A case as its judge would write it, up to the game's end, and its answer. */
public record Transcript(int moves, String input, String answer) {
    /** Plays a case on the rules directly. Bad input that follows a move counts as the end. */
    public static Transcript of(CaseReader reader, Language language) throws BadInputException {
        Format format = reader.format();
        GameState game = new GameState(reader.setup());
        GameStepper stepper = new GameStepper(format.outputWriter(language));
        StringBuilder moves = new StringBuilder();
        for (Iterator<Turn> turns = reader.turns().iterator(); !stepper.isOver() && turns.hasNext(); ) {
            Turn turn = turns.next();
            stepper.step(turn, game::play);
            moves.append(format.lineOf(turn.move(), stepper.movesPlayed()));
        }
        String heading = format.heading(reader.setup(), stepper.movesPlayed());
        return new Transcript(stepper.movesPlayed(), heading.concat(moves.toString()), stepper.takeText());
    }
}
