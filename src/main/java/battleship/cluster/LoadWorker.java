package battleship.cluster;

import battleship.engine.LoadEngine;
import battleship.load.Heap;
import battleship.load.IntervalStats;
import battleship.load.LoadListener;
import battleship.load.LoadPlan;
import battleship.load.LoadTest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A worker's part in a load test: it plays its share as a local test would, and sends on each reading. */
final class LoadWorker implements LoadListener {

    private static final long NEWS_EVERY = Duration.ofMillis(200).toNanos();

    private final int jobs;
    private final Consumer<Message> coordinator;
    private final Consumer<Throwable> onFault;
    private final CompletableFuture<Void> go = new CompletableFuture<>();
    private volatile boolean cancelled;
    private long lastNews = System.nanoTime();

    LoadWorker(int jobs, Consumer<Message> coordinator, Consumer<Throwable> onFault) {
        this.jobs = jobs;
        this.coordinator = coordinator;
        this.onFault = onFault;
        coordinator.accept(new Message.Accepted(List.of()));
    }

    void take(Message message) {
        if (message instanceof Message.Share share) {
            Thread thread = new Thread(() -> play(share.plan(), share.workers()), "load");
            thread.setUncaughtExceptionHandler((same, fault) -> onFault.accept(fault));
            thread.start();
        } else if (message instanceof Message.Cancel) {
            cancelled = true;
            go.complete(null);
        } else if (message instanceof Message.Start) {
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
        coordinator.accept(new Message.Ready());
        go.join();
    }

    @Override
    public void warming(IntervalStats interval) {
        coordinator.accept(new Message.Interval(false, interval));
    }

    @Override
    public void measured(IntervalStats interval) {
        coordinator.accept(new Message.Interval(true, interval));
    }

    private void play(LoadPlan plan, int workers) {
        Optional<String> shortfall = Heap.shortfall(plan, LoadEngine.threadsFor(jobs), workers);
        if (shortfall.isPresent()) {
            coordinator.accept(new Message.Refused(shortfall.get()));
            return;
        }
        try (LoadEngine engine = new LoadEngine(jobs)) {
            coordinator.accept(new Message.Finished(new LoadTest(plan, engine, this, () -> cancelled).run()));
        }
    }
}
