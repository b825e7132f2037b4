package battleship.cluster;

import battleship.engine.Arena;
import battleship.load.Heap;
import battleship.load.Plan;
import battleship.load.Reading;
import battleship.load.Trial;
import battleship.load.Watcher;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A worker's part in a load test: it plays its share as a local test would, and sends on each reading. */
final class LoadShare implements Watcher {

    private static final long NEWS_EVERY = Duration.ofMillis(200).toNanos();

    private final int jobs;
    private final Consumer<Message> coordinator;
    private final Consumer<Throwable> onFault;
    private final CompletableFuture<Void> go = new CompletableFuture<>();
    private volatile boolean calledOff;
    private long lastNews = System.nanoTime();

    LoadShare(int jobs, Consumer<Message> coordinator, Consumer<Throwable> onFault) {
        this.jobs = jobs;
        this.coordinator = coordinator;
        this.onFault = onFault;
        coordinator.accept(new Message.Willing(List.of()));
    }

    void take(Message message) {
        if (message instanceof Message.Share share) {
            Thread thread = new Thread(() -> play(share.plan(), share.workers()), "load");
            thread.setUncaughtExceptionHandler((same, fault) -> onFault.accept(fault));
            thread.start();
        } else if (message instanceof Message.CalledOff) {
            calledOff = true;
            go.complete(null);
        } else if (message instanceof Message.Go) {
            go.complete(null);
        }
    }

    @Override
    public void starting(int live) {
        if (System.nanoTime() - lastNews > NEWS_EVERY) {
            lastNews = System.nanoTime();
            coordinator.accept(new Message.Starting(live));
        }
    }

    @Override
    public void ready() {
        coordinator.accept(new Message.Poised());
        go.join();
    }

    @Override
    public void warming(Reading reading) {
        coordinator.accept(new Message.Stretch(false, reading));
    }

    @Override
    public void measured(Reading reading) {
        coordinator.accept(new Message.Stretch(true, reading));
    }

    private void play(Plan plan, int workers) {
        Optional<String> objection = Heap.objectionTo(plan, Arena.threadsFor(jobs), workers);
        if (objection.isPresent()) {
            coordinator.accept(new Message.Refused(objection.get()));
            return;
        }
        try (Arena arena = new Arena(jobs)) {
            coordinator.accept(new Message.Finished(new Trial(plan, arena, this, () -> calledOff).run()));
        }
    }
}
