package battleship.load;
import battleship.engine.LoadEngine;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;


/**
 * One load test on this machine.
 *
 * <p>A rehearsal loads the classes. Then the games start and wait, and the heap is weighed. They warm up and are
 * measured. At the end they wait again, and the actors run dry: an answer that has not come by then is lost.
 */
public final class LoadTest {

    private static final long SECOND = Duration.ofSeconds(1).toNanos();
    private static final Duration FOR_EVER = Duration.ofDays(36_500);
    private static final int REHEARSAL_GAMES = 256;

    /** Fewer games weigh less than the heap varies by. */
    private static final int FEWEST_TO_WEIGH = 100;

    private final LoadPlan plan;
    private final LoadEngine arena;
    private final LoadListener watcher;
    private final BooleanSupplier calledOff;
    private final Openings openings;

    public LoadTest(LoadPlan plan, LoadEngine arena, LoadListener watcher, BooleanSupplier calledOff) {
        this.plan = plan;
        this.arena = arena;
        this.watcher = watcher;
        this.calledOff = calledOff;
        this.openings = new Openings(plan.format(), plan.seed());
    }

    public FinalStats run() {
        watcher.starting(0);
        ErrorCounts errors = rehearse();
        long heapBefore = Heap.live();
        GamePopulation crowd = new GamePopulation(
                arena,
                openings,
                new SplittableRandom(plan.seed()),
                plan.concurrent(),
                plan.isTimed() ? Long.MAX_VALUE : plan.games());
        crowd.settle(() -> {
            watcher.starting(crowd.meter().live());
            if (calledOff.getAsBoolean()) {
                crowd.startNoMore();
            }
        });
        watcher.starting(crowd.meter().live());
        if (plan.isTimed()) {
            crowd.stagger(calledOff);
        }
        boolean weighable = Heap.canBeWeighed() && crowd.meter().peak() >= FEWEST_TO_WEIGH && !calledOff.getAsBoolean();
        long heapAtStart = weighable ? Heap.live() : 0;
        watcher.ready();
        if (plan.isTimed() && !plan.warmup().isZero()) {
            play(crowd, plan.rate(), plan.warmup(), watcher::warming);
        }
        play(crowd, plan.rate(), plan.isTimed() ? plan.duration() : FOR_EVER, watcher::measured);
        boolean complete = !calledOff.getAsBoolean();
        errors = errors.plus(crowd.errors()).plus(new ErrorCounts(0, 0, arena.strays(), ""));
        long heapAtEnd = weighable && complete && plan.isTimed() ? Heap.live() : 0;
        return new FinalStats(
                crowd.meter().peak(), errors, Math.max(0, heapAtStart - heapBefore), heapAtStart, heapAtEnd, complete);
    }

    /** A test of so many games is measured from each one's first shot, so its warm-up is played here, on other games. */
    private ErrorCounts rehearse() {
        int atOnce = Math.min(REHEARSAL_GAMES, plan.mostLive());
        GamePopulation crowd = new GamePopulation(arena, openings, new SplittableRandom(~plan.seed()), atOnce, Long.MAX_VALUE);
        crowd.settle(() -> {});
        crowd.stagger(calledOff);
        if (!plan.isTimed() && !plan.warmup().isZero()) {
            play(crowd, 0, plan.warmup(), watcher::warming);
        }
        crowd.startNoMore();
        crowd.lobby().open();
        crowd.settle(() -> {});
        // Weighing loads classes too.
        Heap.live();
        return crowd.errors();
    }

    /** Lets the games fire for a time, with a reading each second. The last includes the shots then under way. */
    private void play(GamePopulation crowd, double rate, Duration length, Consumer<IntervalStats> readings) {
        if (calledOff.getAsBoolean()) {
            return;
        }
        crowd.meter().read();
        long start = System.nanoTime();
        long end = start + length.toNanos();
        Pacer pacer = rate > 0 ? new Pacer(crowd.lobby(), rate, start, end) : null;
        if (pacer == null) {
            crowd.lobby().open();
        }
        long next = start + SECOND;
        while (crowd.playUntil(end - next > 0 ? next : end, calledOff) && end - System.nanoTime() > 0) {
            readings.accept(crowd.meter().read());
            next += (System.nanoTime() - next) / SECOND * SECOND + SECOND;
        }
        crowd.lobby().close();
        if (pacer != null) {
            pacer.stop();
            // With no game left to fire them, the rest of the schedule is not late.
            if (!crowd.lobby().isDeserted(arena)) {
                pacer.accountForBacklog(crowd.meter());
            }
        }
        crowd.settle(() -> {});
        readings.accept(crowd.meter().read());
    }
}
