package battleship.load;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;


/** Adds up the readings of a test, and passes them on. */
public final class LoadTotals implements LoadListener {

    private final LoadPlan plan;
    private final @Nullable Duration maxP99;
    private final LoadListener onlooker;
    private final List<LoadResult.Second> series = new ArrayList<>();
    private IntervalStats whole = IntervalStats.nothing();

    public LoadTotals(LoadPlan plan, @Nullable Duration maxP99, LoadListener onlooker) {
        this.plan = plan;
        this.maxP99 = maxP99;
        this.onlooker = onlooker;
    }

    @Override
    public void starting(int live) {
        onlooker.starting(live);
    }

    @Override
    public void warming(IntervalStats reading) {
        onlooker.warming(reading);
    }

    @Override
    public void measured(IntervalStats reading) {
        whole = whole.then(reading);
        series.add(LoadResult.Second.of(reading, whole.seconds()));
        onlooker.measured(reading);
    }

    public LoadResult figures(FinalStats aftermath) {
        return new LoadResult(plan, whole, List.copyOf(series), aftermath, maxP99);
    }
}
