package battleship.load.measure;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Makes one series of intervals from several machines'. Histograms are added, so percentiles stay exact. A machine that
 * pauses gives one long interval, and the others' are joined to match it.
 */
public final class IntervalMerger {

    /** Intervals that end this close together are taken for the same second. */
    private static final Duration SLACK = Duration.ofMillis(500);

    private static final class Machine {
        final Deque<IntervalStats> waiting = new ArrayDeque<>();
        Duration merged = Duration.ZERO;
        boolean finished;

        Duration nextEnd() {
            return merged.plus(waiting.element().length());
        }
    }

    private final List<Machine> machines;
    private final Consumer<IntervalStats> series;
    private Duration merged = Duration.ZERO;

    public IntervalMerger(int machines, Consumer<IntervalStats> series) {
        this.machines = Stream.generate(Machine::new).limit(machines).toList();
        this.series = series;
    }

    public void add(int machine, IntervalStats interval) {
        machines.get(machine).waiting.add(interval);
        merge();
    }

    /** No more will come from this machine. */
    public void finish(int machine) {
        machines.get(machine).finished = true;
        merge();
    }

    private void merge() {
        while (machines.stream().allMatch(machine -> machine.finished || !machine.waiting.isEmpty())) {
            List<Machine> present = machines.stream()
                    .filter(machine -> !machine.waiting.isEmpty())
                    .toList();
            if (present.isEmpty()) {
                return;
            }
            Duration until = present.stream()
                    .map(Machine::nextEnd)
                    .max(Comparator.naturalOrder())
                    .orElseThrow()
                    .plus(SLACK);
            IntervalStats all = present.stream()
                    .map(machine -> take(machine, until))
                    .reduce(IntervalStats::withOtherMachine)
                    .orElseThrow();
            Duration end = Stream.concat(
                            Stream.of(merged.plusNanos(1000)), present.stream().map(machine -> machine.merged))
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
            series.accept(new IntervalStats(
                    end.minus(merged),
                    all.latencies(),
                    all.overdue(),
                    all.gamesCompleted(),
                    all.live(),
                    all.collecting(),
                    all.standstills()));
            merged = end;
        }
    }

    private static IntervalStats take(Machine machine, Duration until) {
        IntervalStats taken = IntervalStats.nothing();
        while (!machine.waiting.isEmpty() && machine.nextEnd().compareTo(until) <= 0) {
            machine.merged = machine.nextEnd();
            taken = taken.then(machine.waiting.remove());
        }
        return taken;
    }
}
