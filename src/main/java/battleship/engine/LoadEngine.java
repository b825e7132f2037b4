package battleship.engine;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** The way into the actors for a load test: the same actors as {@link Engine}'s, but all games take turns. */
public final class LoadEngine implements AutoCloseable {

    private final Actors<FairPool> actors;
    private final BoardActor.Maker boardMaker;
    private final AtomicLong duplicateReplies = new AtomicLong();
    private final List<CompletableFuture<?>> started = new ArrayList<>();

    public LoadEngine(int jobs) {
        this(jobs, BoardActor::create);
    }

    LoadEngine(int jobs, BoardActor.Maker boardMaker) {
        this.actors = new Actors<>(
                onFatalError -> new FairPool(ActorConfig.threadsFor(jobs), onFatalError), ActorConfig::forLoad);
        this.boardMaker = boardMaker;
        started.add(actors.start(DuplicateReplyCounter.create(duplicateReplies::incrementAndGet)));
    }

    public static int threadsFor(int jobs) {
        return ActorConfig.threadsFor(jobs);
    }

    /** Starts the bouts, this many at once, and returns. An actor takes them from the iterator as others end. */
    public void host(Iterator<Bout> bouts, int atOnce) {
        started.add(actors.start(Dispatcher.create(bouts, atOnce, boardMaker, Runnable::run)));
    }

    /** Whether no message is on its way. If the actors have crashed, this throws the cause. */
    public boolean isIdle() {
        boolean idle = actors.pool().isIdle();
        started.stream().filter(CompletableFuture::isCompletedExceptionally).forEach(Actors::await);
        return idle;
    }

    /** How many answers came that no game was waiting for. */
    public long duplicateReplies() {
        return duplicateReplies.get();
    }

    /** Leaves the games where they are: stopping a million of them would only delay the end. */
    @Override
    public void close() {
        actors.pool().shutDown();
    }
}
