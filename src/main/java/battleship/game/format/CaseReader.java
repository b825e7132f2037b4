package battleship.game.format;

import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Input;
import battleship.game.parsing.MoveParser;
import battleship.game.parsing.Tokens;
import battleship.game.parsing.Turn;
import battleship.game.play.Batch;
import battleship.game.play.Ending;
import battleship.game.rules.Setup;
import battleship.io.message.FileMessage;
import battleship.io.message.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads a case in batches of moves, and never holds a move back while it waits for the next. */
public final class CaseReader {

    public static final int MOST_MOVES = 10_000_000;

    private static final int BATCH_SIZE = 1024;

    /** No move has more tokens, so with this many at hand the next one parses without waiting. */
    private static final int LONGEST_MOVE = 8;

    private final Tokens tokens;
    private final Format format;
    private final MoveParser parser;
    private boolean started;
    private int moves;

    /**
     * Reads as much as it takes to know the format and the boards.
     *
     * @param formats the formats that the case may be in; a single one is taken on trust, so that it can prompt first
     */
    public CaseReader(Input input, List<Format> formats) throws BadInputException {
        this.tokens = new Tokens(input, formats);
        this.format = formats.size() == 1 ? formats.get(0) : tokens.recognise(formats);
        this.parser = format.parser(tokens);
    }

    public Format format() {
        return format;
    }

    public Setup setup() {
        return parser.setup();
    }

    /** Whether a warning is of input past the moves that the case announced. */
    public boolean isSurplus(FileMessage warning) {
        return tokens.isSurplus(warning);
    }

    /** The moves that are ready. The first batch never waits; a later one waits for its first move. */
    public Batch next() {
        List<Turn> turns = new ArrayList<>();
        Ending ending;
        try {
            ending = fill(turns);
        } catch (BadInputException bad) {
            ending = new Ending.Rejected(bad.problem());
        }
        started = true;
        return new Batch(turns, tokens.takeWarnings(), ending);
    }

    /** The rest of the moves, read a batch at a time. Bad input ends them. */
    public Stream<Turn> turns() {
        return Stream.iterate(next(), Objects::nonNull, last -> last.ending() instanceof Ending.More ? next() : null)
                .flatMap(batch -> batch.turns().stream());
    }

    private Ending fill(List<Turn> turns) throws BadInputException {
        while (turns.size() < BATCH_SIZE && ((started && turns.isEmpty()) || tokens.isReady(LONGEST_MOVE))) {
            Turn turn = parser.next();
            if (turn == null) {
                return Ending.COMPLETE;
            }
            if (++moves > MOST_MOVES) {
                throw new BadInputException(
                        turn.line(), "the case is past the limit of " + Messages.count(MOST_MOVES, "move"));
            }
            turns.add(turn);
        }
        return Ending.MORE;
    }
}
