package battleship.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up the intervals of a test, and passes them on. */
public final class LoadTotals implements LoadListener {

    private final LoadPlan plan;
    private final @Nullable Duration maxP99;
    private final LoadListener next;
    private final List<LoadResult.Second> series = new ArrayList<>();
    private IntervalStats whole = IntervalStats.nothing();

    public LoadTotals(LoadPlan plan, @Nullable Duration maxP99, LoadListener next) {
        this.plan = plan;
        this.maxP99 = maxP99;
        this.next = next;
    }

    @Override
    public void starting(int live) {
        next.starting(live);
    }

    @Override
    public void warming(IntervalStats interval) {
        next.warming(interval);
    }

    @Override
    public void measured(IntervalStats interval) {
        whole = whole.then(interval);
        series.add(LoadResult.Second.of(interval, whole.seconds()));
        next.measured(interval);
    }

    public LoadResult result(FinalStats finalStats) {
        return new LoadResult(plan, whole, List.copyOf(series), finalStats, maxP99);
    }
}
