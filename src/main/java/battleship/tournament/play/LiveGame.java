package battleship.tournament.play;

import battleship.engine.player.Player;
import battleship.engine.runtime.Actors;
import battleship.game.play.Batch;
import battleship.game.rules.Cell;
import battleship.game.rules.Outcome;
import battleship.game.rules.Setup;
import battleship.game.rules.Ship;
import battleship.tournament.board.GameRules;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game actor and its board, for a thread that waits for each outcome. */
final class LiveGame implements Player, AutoCloseable {
    private final CompletableFuture<Consumer<Batch>> game = new CompletableFuture<>();
    private volatile CompletableFuture<List<Outcome>> outcomes = new CompletableFuture<>();
    private volatile boolean finished;
    private final Actors actors;
    private final CompletableFuture<?> stopped;

    LiveGame(Actors actors, GameRules rules) throws IOException {
        this.actors = actors;
        this.stopped = actors.play(new Setup(1, rules.size()), this);
    }

    List<Outcome> place(List<Ship> ships) throws IOException {
        return play(Batch.placing(ships));
    }

    Outcome fire(Cell target) throws IOException {
        return play(Batch.firingAt(target)).get(0);
    }

    @Override
    public void onStart(Consumer<Batch> started) {
        game.complete(started);
    }

    @Override
    public @Nullable Batch onOutcomes(Batch batch, List<Outcome> answered) {
        outcomes.complete(answered);
        return null;
    }

    @Override
    public boolean hasFinished() {
        return finished;
    }

    /** The game asks whether its player has finished after each batch, even an empty one. */
    @Override
    public void close() {
        finished = true;
        send(Batch.placing(List.of()));
    }

    private List<Outcome> play(Batch batch) throws IOException {
        CompletableFuture<List<Outcome>> answer = new CompletableFuture<>();
        outcomes = answer;
        actors.runHere(() -> send(batch));
        if (!answer.isDone()) {
            Actors.await(CompletableFuture.anyOf(answer, stopped));
        }
        return Objects.requireNonNull(answer.getNow(null), "the game has stopped");
    }

    private void send(Batch batch) {
        var unused = game.thenAccept(started -> started.accept(batch));
    }
}
