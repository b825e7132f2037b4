package battleship.engine.player;

import battleship.game.play.Batch;
import battleship.game.rules.Outcome;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Whoever makes a game's moves and is told the outcomes. The game calls it, so it needs no locks. */
public interface Player {

    /**
     * The game has started.
     *
     * @param game takes a batch whenever the player has left the game waiting
     */
    default void onStart(Consumer<Batch> game) {}

    /**
     * Takes a batch's outcomes, one for each move.
     *
     * @return the batch to play at once, or null to leave the game waiting or end it
     */
    @Nullable
    Batch onOutcomes(Batch batch, List<Outcome> outcomes);

    boolean hasFinished();
}
