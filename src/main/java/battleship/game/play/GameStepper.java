package battleship.game.play;

import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import battleship.game.wording.Statement;
import battleship.game.wording.Wording;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Takes one game move by move: it has each move played and its answer written, until the game is over. */
public final class GameStepper {
    private static final int USUAL_LINE = 32;

    private final OutputWriter writer;
    private final StringBuilder text = new StringBuilder();
    private final Consumer<Statement> lines;
    private int movesPlayed;

    public GameStepper(OutputWriter writer, Wording wording) {
        this.writer = writer;
        this.lines = statement -> wording.write(statement, text);
        writer.begin(lines);
    }

    /**
     * Plays one move.
     *
     * @param boards gives its outcome: the rules themselves, or what the board actors have answered
     * @throws BadInputException if the format has no answer for that outcome
     */
    public Outcome step(Turn turn, Function<Move, Outcome> boards) throws BadInputException {
        Outcome outcome = boards.apply(turn.move());
        writer.write(turn, outcome, lines);
        movesPlayed++;
        return outcome;
    }

    /** Plays these moves, or as many as come before the game's end. */
    public void stepThrough(List<Turn> turns, Function<Move, Outcome> boards) throws BadInputException {
        text.ensureCapacity(USUAL_LINE * turns.size());
        for (int i = 0; i < turns.size() && !isOver(); i++) {
            step(turns.get(i), boards);
        }
    }

    public boolean isOver() {
        return writer.isOver();
    }

    public int movesPlayed() {
        return movesPlayed;
    }

    /** What has been written since this was last called. */
    public String takeText() {
        String taken = text.toString();
        text.setLength(0);
        return taken;
    }
}
