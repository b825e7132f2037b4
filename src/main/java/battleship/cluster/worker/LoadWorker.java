package battleship.cluster.worker;

import akka.actor.typed.Behavior;
import akka.actor.typed.javadsl.Behaviors;
import battleship.cluster.link.Message;
import battleship.engine.runtime.ActorConfig;
import battleship.engine.threads.FatalErrors;
import battleship.load.LoadEngine;
import battleship.load.LoadTest;
import battleship.load.measure.Heap;
import battleship.load.measure.IntervalStats;
import battleship.load.measure.LoadListener;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A worker's part in a load test: it plays its share as a local test would, and sends on each interval. */
final class LoadWorker implements LoadListener {
    private static final long REPORT_EVERY = Duration.ofMillis(200).toNanos();

    static Behavior<Message> create(int jobs, Consumer<Message> coordinator) {
        LoadWorker worker = new LoadWorker(jobs, coordinator);
        return Behaviors.receive(Message.class)
                .onMessage(Message.Share.class, worker::onShare)
                .onMessage(Message.Start.class, start -> worker.onStart())
                .onMessage(Message.Cancel.class, cancel -> worker.onCancel())
                .build();
    }

    private final int jobs;
    private final Consumer<Message> coordinator;
    private final CompletableFuture<Void> started = new CompletableFuture<>();
    private volatile boolean cancelled;
    private long lastReport = System.nanoTime();

    private LoadWorker(int jobs, Consumer<Message> coordinator) {
        this.jobs = jobs;
        this.coordinator = coordinator;
    }

    /** A test waits for the clock, so it has a thread of its own. */
    private Behavior<Message> onShare(Message.Share share) {
        FatalErrors.threads("load")
                .newThread(() -> coordinator.accept(play(share)))
                .start();
        return Behaviors.same();
    }

    private Behavior<Message> onStart() {
        started.complete(null);
        return Behaviors.same();
    }

    private Behavior<Message> onCancel() {
        cancelled = true;
        return onStart();
    }

    private Message play(Message.Share share) {
        Optional<String> shortfall = Heap.shortfall(share.plan(), ActorConfig.threadsFor(jobs), share.workers());
        if (shortfall.isPresent()) {
            return new Message.Refused(shortfall.get());
        }
        try (LoadEngine engine = new LoadEngine(jobs)) {
            return new Message.Finished(new LoadTest(share.plan(), engine, this, () -> cancelled).run());
        }
    }

    @Override
    public void starting(int live) {
        if (System.nanoTime() - lastReport > REPORT_EVERY) {
            lastReport = System.nanoTime();
            coordinator.accept(new Message.Starting(live));
        }
    }

    @Override
    public void ready() {
        coordinator.accept(new Message.Ready());
        started.join();
    }

    @Override
    public void warming(IntervalStats interval) {
        coordinator.accept(new Message.Interval(false, interval));
    }

    @Override
    public void measured(IntervalStats interval) {
        coordinator.accept(new Message.Interval(true, interval));
    }
}
