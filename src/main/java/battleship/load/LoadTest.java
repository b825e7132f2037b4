package battleship.load;

import battleship.load.measure.ErrorCounts;
import battleship.load.measure.FinalStats;
import battleship.load.measure.Heap;
import battleship.load.measure.IntervalStats;
import battleship.load.measure.LoadListener;
import battleship.load.measure.LoadPlan;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * One load test on this machine.
 *
 * <p>A few untimed games load the classes. Then the games start and wait, and the heap is measured. They warm up and are
 * measured. At the end they wait again, and the actors run dry: an answer that has not come by then is lost.
 */
public final class LoadTest {

    private static final long SECOND = Duration.ofSeconds(1).toNanos();
    private static final Duration FOR_EVER = Duration.ofDays(36_500);
    private static final int WARM_UP_GAMES = 256;

    /** Fewer games take less than the heap varies by. */
    private static final int FEWEST_TO_MEASURE = 100;

    private final LoadPlan plan;
    private final LoadEngine engine;
    private final LoadListener listener;
    private final BooleanSupplier cancelled;
    private final Openings openings;

    public LoadTest(LoadPlan plan, LoadEngine engine, LoadListener listener, BooleanSupplier cancelled) {
        this.plan = plan;
        this.engine = engine;
        this.listener = listener;
        this.cancelled = cancelled;
        this.openings = new Openings(plan.format(), plan.seed());
    }

    public FinalStats run() {
        listener.starting(0);
        ErrorCounts errors = warmUp();
        long heapBefore = Heap.live();
        GamePopulation population = new GamePopulation(
                engine,
                openings,
                new SplittableRandom(plan.seed()),
                plan.concurrent(),
                plan.isTimed() ? Long.MAX_VALUE : plan.games());
        population.settle(() -> {
            listener.starting(population.meter().live());
            if (cancelled.getAsBoolean()) {
                population.startNoMore();
            }
        });
        listener.starting(population.meter().live());
        if (plan.isTimed()) {
            population.stagger(cancelled);
        }
        boolean measurable =
                Heap.canBeMeasured() && population.meter().peak() >= FEWEST_TO_MEASURE && !cancelled.getAsBoolean();
        long heapAtStart = measurable ? Heap.live() : 0;
        listener.ready();
        if (plan.isTimed() && !plan.warmup().isZero()) {
            play(population, plan.rate(), plan.warmup(), listener::warming);
        }
        play(population, plan.rate(), plan.isTimed() ? plan.duration() : FOR_EVER, listener::measured);
        boolean complete = !cancelled.getAsBoolean();
        errors = errors.plus(population.errors()).plus(new ErrorCounts(0, 0, engine.duplicateReplies(), ""));
        long heapAtEnd = measurable && complete && plan.isTimed() ? Heap.live() : 0;
        return new FinalStats(
                population.meter().peak(),
                errors,
                Math.max(0, heapAtStart - heapBefore),
                heapAtStart,
                heapAtEnd,
                complete);
    }

    /** A test of so many games is measured from each one's first shot, so its warm-up is played here, on other games. */
    private ErrorCounts warmUp() {
        int atOnce = Math.min(WARM_UP_GAMES, plan.mostLive());
        GamePopulation population =
                new GamePopulation(engine, openings, new SplittableRandom(~plan.seed()), atOnce, Long.MAX_VALUE);
        population.settle(() -> {});
        population.stagger(cancelled);
        if (!plan.isTimed() && !plan.warmup().isZero()) {
            play(population, 0, plan.warmup(), listener::warming);
        }
        population.startNoMore();
        population.idle().open();
        population.settle(() -> {});
        // Measuring the heap loads classes too.
        Heap.live();
        return population.errors();
    }

    /** Lets the games fire for a time, with an interval each second. The last includes the shots then under way. */
    private void play(GamePopulation population, double rate, Duration length, Consumer<IntervalStats> intervals) {
        if (cancelled.getAsBoolean()) {
            return;
        }
        population.meter().begin(rate > 0);
        long start = System.nanoTime();
        long end = start + length.toNanos();
        Pacer pacer = rate > 0 ? new Pacer(population.idle(), rate, start, end) : null;
        if (pacer == null) {
            population.idle().open();
        }
        long next = start + SECOND;
        while (population.playUntil(end - next > 0 ? next : end, cancelled) && end - System.nanoTime() > 0) {
            intervals.accept(population.meter().read());
            next += (System.nanoTime() - next) / SECOND * SECOND + SECOND;
        }
        if (pacer == null && end - System.nanoTime() <= 0) {
            population.meter().timeIsUp();
        }
        population.idle().close();
        if (pacer != null) {
            pacer.stop();
            // With no game left to fire them, the rest of the schedule is not late.
            if (!population.idle().isExhausted(engine)) {
                pacer.accountForBacklog(population.meter());
            }
        }
        population.settle(() -> {});
        intervals.accept(population.meter().read());
    }
}
