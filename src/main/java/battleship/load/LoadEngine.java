package battleship.load;

import akka.actor.AllDeadLetters;
import akka.actor.typed.Behavior;
import akka.actor.typed.eventstream.EventStream;
import akka.actor.typed.javadsl.Behaviors;
import battleship.engine.BoardActor;
import battleship.engine.runtime.ActorConfig;
import battleship.engine.runtime.Actors;
import battleship.engine.threads.FatalErrors;
import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/** The actors of a load test: the engine's games and boards, on threads that give each its turn. */
public final class LoadEngine implements AutoCloseable {
    private final FairPool pool;
    private final Actors actors;
    private final BoardActor.Factory boardFactory;
    private final AtomicLong duplicateReplies = new AtomicLong();
    private final List<CompletableFuture<?>> started = new ArrayList<>();

    public LoadEngine(int jobs) {
        this(jobs, BoardActor::create);
    }

    LoadEngine(int jobs, BoardActor.Factory boardFactory) {
        this.pool = new FairPool(ActorConfig.threadsFor(jobs), FatalErrors.HANDLER);
        this.actors = new Actors(pool, LoadEngine::config);
        this.boardFactory = boardFactory;
        start(duplicateCounter());
    }

    /** The spawner's turn comes once in a round of all games, so it must empty its mailbox then. */
    static Config config() {
        return ConfigFactory.parseMap(Map.of("akka.actor.default-dispatcher.throughput", Integer.MAX_VALUE))
                .withFallback(ActorConfig.forGames());
    }

    /** Starts the games, this many at once, and returns. An actor takes them from the supplier as others end. */
    void play(Supplier<Optional<GameSpawner.NewGame>> games, int atOnce) {
        start(GameSpawner.create(games, atOnce, boardFactory));
    }

    /** Whether no message is on its way. If the actors have crashed, this throws the cause. */
    boolean isIdle() {
        boolean idle = pool.isIdle();
        started.stream()
                .filter(CompletableFuture::isCompletedExceptionally)
                .forEach(failed -> Uncheck.run(() -> Actors.await(failed)));
        return idle;
    }

    /** How many answers came that no game was waiting for. */
    long duplicateReplies() {
        return duplicateReplies.get();
    }

    /** Leaves the games where they are: stopping a million of them would only delay the end. */
    @Override
    public void close() {
        pool.shutDown();
    }

    private void start(Behavior<?> actor) {
        started.add(Uncheck.get(() -> actors.run(actor)));
    }

    /** A board's answer is a dead letter if no game was waiting for it, whether that was still playing or had ended. */
    private Behavior<AllDeadLetters> duplicateCounter() {
        return Behaviors.setup(context -> {
            context.getSystem()
                    .eventStream()
                    .tell(new EventStream.Subscribe<>(AllDeadLetters.class, context.getSelf()));
            return Behaviors.receiveMessage(letter -> {
                if (letter.message() instanceof BoardActor.Answered) {
                    duplicateReplies.incrementAndGet();
                }
                return Behaviors.same();
            });
        });
    }
}
