package battleship.cluster;

import battleship.io.Messages;
import java.time.Duration;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The workers that are there, and their free places. Those who ask for one are served in the order they first asked. */
final class Roster {

    private static final Duration LOOK_EVERY = Duration.ofMillis(250);

    private final Duration waitLimit;
    private final Consumer<String> notices;
    private final Map<RemoteWorker, Integer> freePlaces = new LinkedHashMap<>();
    private final NavigableSet<Claim> inputsByOutput = new TreeSet<>(Comparator.comparingLong(claim -> claim.number));
    private IntConsumer onResize = places -> {};
    private long claimsMade;

    /** Since when some claim has had no worker that could serve it; null once a worker has come or gone. */
    private @Nullable Long strandedSince;

    /** One errand's call for a place. It keeps its turn if its worker is lost. */
    final class Claim {

        private final long number = claimsMade++;
        private final Predicate<RemoteWorker> able;
        private final BlockingQueue<RemoteWorker> granted = new LinkedBlockingQueue<>();

        private Claim(Predicate<RemoteWorker> able) {
            this.able = able;
        }

        /** Waits for a place, to be given back with {@link #release}. Empty if no able worker came in time. */
        Optional<RemoteWorker> await(String ifStranded) throws InterruptedException {
            enqueue(this);
            RemoteWorker worker = granted.poll();
            while (worker == null) {
                if (givesUp(this, ifStranded)) {
                    return Optional.empty();
                }
                worker = granted.poll(LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
            }
            return Optional.of(worker);
        }
    }

    Roster(Duration waitLimit, Consumer<String> notices) {
        this.waitLimit = waitLimit;
        this.notices = notices;
    }

    synchronized Claim claim(Predicate<RemoteWorker> able) {
        return new Claim(able);
    }

    synchronized void add(RemoteWorker worker) {
        freePlaces.put(worker, worker.jobs());
        strandedSince = null;
        changed();
    }

    synchronized void remove(RemoteWorker worker) {
        freePlaces.remove(worker);
        strandedSince = null;
        changed();
    }

    synchronized void release(RemoteWorker worker) {
        freePlaces.computeIfPresent(worker, (same, free) -> free + 1);
        grant();
    }

    /** In the order they joined. */
    synchronized List<RemoteWorker> workers() {
        return List.copyOf(freePlaces.keySet());
    }

    /** Tells the number of places, now and whenever it changes. */
    synchronized void onResize(IntConsumer listener) {
        onResize = listener;
        changed();
    }

    /** Waits until this many workers are there or patience runs out, and returns those that are. */
    synchronized List<RemoteWorker> awaitWorkers(int wanted) throws InterruptedException {
        long deadline = System.nanoTime() + waitLimit.toNanos();
        while (freePlaces.size() < wanted && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return workers();
    }

    private synchronized void enqueue(Claim claim) {
        inputsByOutput.add(claim);
        grant();
    }

    private synchronized boolean givesUp(Claim claim, String ifStranded) {
        if (!inputsByOutput.contains(claim) || freePlaces.keySet().stream().anyMatch(claim.able)) {
            return false;
        }
        if (strandedSince == null) {
            strandedSince = System.nanoTime();
            notices.accept((freePlaces.isEmpty() ? "No worker is left" : ifStranded) + ". Waiting up to "
                    + Messages.time(waitLimit) + " for another.");
        }
        return System.nanoTime() - strandedSince >= waitLimit.toNanos() && inputsByOutput.remove(claim);
    }

    private void changed() {
        onResize.accept(
                freePlaces.keySet().stream().mapToInt(RemoteWorker::jobs).sum());
        grant();
        notifyAll();
    }

    private void grant() {
        for (Iterator<Claim> waiting = inputsByOutput.iterator(); waiting.hasNext(); ) {
            Claim claim = waiting.next();
            List<RemoteWorker> free = freePlaces.keySet().stream()
                    .filter(worker -> freePlaces.getOrDefault(worker, 0) > 0)
                    .toList();
            if (free.isEmpty()) {
                return;
            }
            free.stream()
                    .filter(claim.able)
                    .max(Comparator.comparing(freePlaces::get))
                    .ifPresent(worker -> {
                        freePlaces.merge(worker, -1, Integer::sum);
                        waiting.remove();
                        claim.granted.add(worker);
                    });
        }
    }
}
