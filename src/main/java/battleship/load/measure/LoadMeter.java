package battleship.load.measure;

import battleship.game.rules.Move;
import battleship.game.rules.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.SingleWriterRecorder;

/** Counts what the games do. The actors' threads write to it, each to a recorder of its own, and one thread reads. */
public final class LoadMeter {

    /** The threads share the time of the last answer, so they write it only this often. */
    private static final long NOTED_EVERY = Duration.ofMillis(1).toNanos();

    private final List<SingleWriterRecorder> recorders = new CopyOnWriteArrayList<>();
    private final ThreadLocal<SingleWriterRecorder> recorder = ThreadLocal.withInitial(this::newRecorder);
    private final AtomicInteger live = new AtomicInteger();
    private final AtomicInteger peak = new AtomicInteger();
    private final AtomicLong ended = new AtomicLong();
    private final AtomicLong wrong = new AtomicLong();
    private final AtomicReference<String> firstWrong = new AtomicReference<>("");
    private final AtomicLong lastAnswer = new AtomicLong(System.nanoTime());
    private final BlockingQueue<Standstill> standstills = new LinkedBlockingQueue<>();
    private volatile long begun;
    private volatile boolean paced;
    private long readAt = System.nanoTime();
    private long endedWhenRead;
    private long overdue;
    private long collectingWhenRead = Heap.collectingMillis();

    /** Forgets what has happened so far. Standstills are timed from now. */
    public void begin(boolean paced) {
        read();
        this.paced = paced;
        begun = readAt;
        lastAnswer.set(begun);
    }

    /** Notes a standstill that lasts to the end of a test without a rate, since no answer need follow it. */
    public void timeIsUp() {
        noteStandstill(begun, System.nanoTime());
    }

    /** Both are values of {@link System#nanoTime}. */
    public void answered(long due, long now) {
        recorder.get().recordValue(inRange(now - due));
        noteStandstill(due, now);
    }

    /** Shots that were never fired, and have been due for this long. Only the thread that reads may say so. */
    public void overdue(long nanos, long shots) {
        recorder.get().recordValueWithCount(inRange(nanos), shots);
        overdue += shots;
        long now = System.nanoTime();
        noteStandstill(now - nanos, now);
    }

    public void wrong(Move move, Outcome outcome) {
        if (wrong.getAndIncrement() == 0) {
            firstWrong.set(move + " was answered " + outcome);
        }
    }

    public void gameBegan() {
        int now = live.incrementAndGet();
        if (now > peak.get()) {
            peak.accumulateAndGet(now, Math::max);
        }
    }

    public void gameEnded() {
        live.decrementAndGet();
        ended.incrementAndGet();
    }

    public int live() {
        return live.get();
    }

    public int peak() {
        return peak.get();
    }

    public long ended() {
        return ended.get();
    }

    public ErrorCounts wrongAnswers() {
        return new ErrorCounts(wrong.get(), 0, 0, Objects.requireNonNull(firstWrong.get()));
    }

    /** What has happened since this was last called. */
    public IntervalStats read() {
        Histogram latencies = IntervalStats.noLatencies();
        long now = System.nanoTime();
        recorders.forEach(each -> latencies.add(each.getIntervalHistogram()));
        List<Standstill> stood = new ArrayList<>();
        standstills.drainTo(stood);
        long endedNow = ended.get();
        long collecting = Heap.collectingMillis();
        IntervalStats interval = new IntervalStats(
                Duration.ofNanos(now - readAt),
                latencies,
                overdue,
                endedNow - endedWhenRead,
                live.get(),
                Duration.ofMillis(collecting - collectingWhenRead),
                stood);
        readAt = now;
        overdue = 0;
        endedWhenRead = endedNow;
        collectingWhenRead = collecting;
        return interval;
    }

    private void noteStandstill(long due, long now) {
        long last = lastAnswer.get();
        if (now - last > NOTED_EVERY && lastAnswer.compareAndSet(last, now)) {
            // Without a rate the games never rest, so the time between two games counts too.
            long still = paced ? Math.min(now - last, now - due) : now - last;
            if (still >= Standstill.SHORTEST.toNanos()) {
                standstills.add(new Standstill((now - still - begun) / 1e9, still / 1e9));
            }
        }
    }

    private SingleWriterRecorder newRecorder() {
        SingleWriterRecorder made = new SingleWriterRecorder(IntervalStats.LONGEST_NANOS, IntervalStats.DIGITS);
        recorders.add(made);
        return made;
    }

    private static long inRange(long nanos) {
        return Math.min(IntervalStats.LONGEST_NANOS, Math.max(0, nanos));
    }
}
