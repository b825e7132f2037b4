package battleship.suite.validation;

import battleship.game.format.CaseReader;
import battleship.game.format.GameRecord;
import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.play.Batch;
import battleship.game.play.Ending;
import battleship.game.play.GameState;
import battleship.game.play.GameStepper;
import battleship.game.rules.Move;
import battleship.game.wording.Language;
import battleship.io.message.FileMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A case's moves as a validator takes them, read on past bad tokens where the format can. It holds one batch at a time. */
final class ValidatedMoves implements Iterator<Move> {
    private static final int MOST_BAD_TOKENS = 100;

    private final CaseReader reader;
    private final Consumer<FileMessage> warnings;
    private final GameState rules;
    private final GameStepper stepper;
    private final List<Turn> firstTurns = new ArrayList<>();
    private final List<FileMessage> badTokens = new ArrayList<>();
    private Iterator<Turn> batch = Collections.emptyIterator();
    private Ending ending = Ending.MORE;
    private boolean stopped;
    private boolean unplayable;
    private int count;
    private int line;
    private int lineOfTheEnd;

    ValidatedMoves(CaseReader reader, Consumer<FileMessage> warnings) {
        this.reader = reader;
        this.warnings = warnings;
        this.rules = new GameState(reader.setup());
        this.stepper = reader.format().stepper(Language.EN);
    }

    @Override
    public boolean hasNext() {
        while (!batch.hasNext() && !stopped) {
            if (ending instanceof Ending.Rejected rejected) {
                boolean again = badTokens.contains(rejected.problem());
                if (!again) {
                    badTokens.add(rejected.problem());
                }
                stopped = again || badTokens.size() == MOST_BAD_TOKENS || !isAmongShots();
            }
            stopped |= isWhole();
            if (!stopped) {
                Batch next = reader.next();
                next.warnings().forEach(warnings);
                batch = next.turns().iterator();
                ending = next.ending();
            }
        }
        return batch.hasNext();
    }

    @Override
    public Move next() {
        Turn turn = batch.next();
        count++;
        line = turn.line();
        if (count <= GameRecord.SMALL_MOVES + 1) {
            firstTurns.add(turn);
        }
        if (!unplayable && !stepper.isOver()) {
            try {
                stepper.step(turn, rules::play);
                stepper.takeText();
                lineOfTheEnd = line;
            } catch (BadInputException e) {
                unplayable = true;
            }
        }
        return turn.move();
    }

    /** After a fixed fleet each move is one token, so reading can go on past a bad one without losing its place. */
    private boolean isAmongShots() {
        return reader.format().fleetSize() > 0 && count >= reader.format().fleetSize();
    }

    int count() {
        return count;
    }

    /** The line of the latest move, or of one near the start. */
    int lineOf(int move) {
        return move < firstTurns.size() ? firstTurns.get(move).line() : line;
    }

    /** Whether reading got to the end. */
    boolean isWhole() {
        return ending instanceof Ending.Complete;
    }

    List<FileMessage> badTokens() {
        return badTokens;
    }

    boolean isOverBefore(int otherLine) {
        return !unplayable && stepper.isOver() && otherLine > lineOfTheEnd;
    }

    boolean wereAllPlayed() {
        return stepper.movesPlayed() == count;
    }

    /** The case, if all of it was read and it is small. */
    Optional<GameRecord> game() {
        return Optional.of(new GameRecord(
                        reader.format(),
                        reader.setup(),
                        firstTurns.stream().map(Turn::move).toList()))
                .filter(game -> isWhole() && game.isSmall());
    }
}
