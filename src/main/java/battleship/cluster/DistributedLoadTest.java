package battleship.cluster;

import battleship.io.UserException;
import battleship.load.FinalStats;
import battleship.load.IntervalMerger;
import battleship.load.LoadListener;
import battleship.load.LoadPlan;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A load test on workers. Each plays its share on its own actors; they start together, and their readings are merged. */
public final class DistributedLoadTest {

    private static final Duration LOOK_EVERY = Duration.ofMillis(100);

    private final LoadPlan plan;
    private final List<RemoteWorker> workers;
    private final BlockingQueue<Coordinator.News> news;
    private final LoadListener listener;
    private final IntervalMerger warming;
    private final IntervalMerger measured;
    private final int[] mostLive;
    private final Set<RemoteWorker> preparing;
    private final Set<RemoteWorker> playing;
    private final List<FinalStats> allFinalStats = new ArrayList<>();

    DistributedLoadTest(
            LoadPlan plan, List<RemoteWorker> workers, BlockingQueue<Coordinator.News> news, LoadListener listener) {
        this.plan = plan;
        this.workers = workers;
        this.news = news;
        this.listener = listener;
        this.warming = new IntervalMerger(workers.size(), listener::warming);
        this.measured = new IntervalMerger(workers.size(), listener::measured);
        this.mostLive = new int[workers.size()];
        this.preparing = new HashSet<>(workers);
        this.playing = new HashSet<>(workers);
    }

    /**
     * Plays the test. A lost worker's games are not moved, as the figures would be of another test: it is incomplete.
     *
     * @throws UserException if a worker's share does not fit its heap
     */
    public FinalStats run(BooleanSupplier cancelled) throws UserException, InterruptedException {
        for (int i = 0; i < workers.size(); i++) {
            workers.get(i).send(new Message.Share(plan.share(i, workers.size()), workers.size()));
        }
        boolean told = false;
        while (!playing.isEmpty()) {
            if (!told && cancelled.getAsBoolean()) {
                told = true;
                playing.forEach(worker -> worker.send(new Message.Cancel()));
            }
            Coordinator.News next = news.poll(LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
            if (next == null || !playing.contains(next.from())) {
                continue;
            }
            if (next instanceof Coordinator.Said said) {
                take(said.from(), said.message());
            } else {
                finish(next.from(), FinalStats.cutShort(mostLive[workers.indexOf(next.from())]));
            }
        }
        return allFinalStats.stream().reduce(FinalStats::beside).orElseThrow();
    }

    private void take(RemoteWorker worker, Message message) throws UserException {
        int machine = workers.indexOf(worker);
        if (message instanceof Message.Refused refused) {
            throw new UserException(
                    "battleship load: worker " + worker.name() + " cannot play its share: " + refused.reason());
        } else if (message instanceof Message.Starting starting) {
            mostLive[machine] = starting.live();
            listener.starting(IntStream.of(mostLive).sum());
        } else if (message instanceof Message.Ready) {
            ready(worker);
        } else if (message instanceof Message.Interval stretch) {
            mostLive[machine] = Math.max(mostLive[machine], stretch.interval().live());
            if (stretch.measured()) {
                warming.finish(machine);
            }
            (stretch.measured() ? measured : warming).add(machine, stretch.interval());
        } else if (message instanceof Message.Finished finished) {
            finish(worker, finished.finalStats());
        }
    }

    private void finish(RemoteWorker worker, FinalStats its) {
        allFinalStats.add(its);
        playing.remove(worker);
        ready(worker);
        warming.finish(workers.indexOf(worker));
        measured.finish(workers.indexOf(worker));
    }

    private void ready(RemoteWorker worker) {
        if (preparing.remove(worker) && preparing.isEmpty()) {
            playing.forEach(each -> each.send(new Message.Start()));
        }
    }
}
