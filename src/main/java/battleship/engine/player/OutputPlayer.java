package battleship.engine.player;

import battleship.game.parsing.BadInputException;
import battleship.game.parsing.Turn;
import battleship.game.play.Batch;
import battleship.game.play.Ending;
import battleship.game.play.GameStepper;
import battleship.game.play.OutputChunk;
import battleship.game.rules.Outcome;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The player of a case that is read. The dispatcher supplies its moves, and it turns their outcomes into output. */
public final class OutputPlayer implements Player {
    private final GameStepper stepper;
    private final Consumer<List<Turn>> onPlayed;
    private final Consumer<OutputChunk> onChunk;
    private final Consumer<OutputChunk> onLastChunk;
    private boolean finished;

    public OutputPlayer(
            GameStepper stepper,
            Consumer<List<Turn>> onPlayed,
            Consumer<OutputChunk> onChunk,
            Consumer<OutputChunk> onLastChunk) {
        this.stepper = stepper;
        this.onPlayed = onPlayed;
        this.onChunk = onChunk;
        this.onLastChunk = onLastChunk;
    }

    @Override
    public @Nullable Batch onOutcomes(Batch batch, List<Outcome> outcomes) {
        int before = stepper.movesPlayed();
        Ending ending = write(batch, outcomes.iterator());
        onPlayed.accept(batch.turns().subList(0, stepper.movesPlayed() - before));
        finished = !(ending instanceof Ending.More);
        (finished ? onLastChunk : onChunk).accept(new OutputChunk(stepper.takeText(), batch.warnings(), ending));
        return null;
    }

    @Override
    public boolean hasFinished() {
        return finished;
    }

    private Ending write(Batch batch, Iterator<Outcome> outcomes) {
        try {
            stepper.stepThrough(batch.turns(), move -> outcomes.next());
            return stepper.isOver() ? Ending.COMPLETE : batch.ending();
        } catch (BadInputException bad) {
            return new Ending.Rejected(bad.problem());
        }
    }
}
