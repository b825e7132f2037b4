package battleship.load.measure;

import java.util.ArrayList;
import java.util.List;

/** Adds up the intervals of a test, and passes them on. */
public final class LoadTotals implements LoadListener {

    private final LoadPlan plan;
    private final List<LatencyLimit> limits;
    private final LoadListener next;
    private final List<LoadResult.Second> series = new ArrayList<>();
    private IntervalStats whole = IntervalStats.nothing();

    public LoadTotals(LoadPlan plan, List<LatencyLimit> limits, LoadListener next) {
        this.plan = plan;
        this.limits = limits;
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
        return new LoadResult(plan, whole, List.copyOf(series), finalStats, limits);
    }
}
