package battleship.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up the readings of a test, and passes them on. */
public final class Totals implements Watcher {

    private final Plan plan;
    private final @Nullable Duration maxP99;
    private final Watcher onlooker;
    private final List<Figures.Second> series = new ArrayList<>();
    private Reading whole = Reading.nothing();

    public Totals(Plan plan, @Nullable Duration maxP99, Watcher onlooker) {
        this.plan = plan;
        this.maxP99 = maxP99;
        this.onlooker = onlooker;
    }

    @Override
    public void starting(int live) {
        onlooker.starting(live);
    }

    @Override
    public void warming(Reading reading) {
        onlooker.warming(reading);
    }

    @Override
    public void measured(Reading reading) {
        whole = whole.then(reading);
        series.add(Figures.Second.of(reading, whole.seconds()));
        onlooker.measured(reading);
    }

    public Figures figures(Aftermath aftermath) {
        return new Figures(plan, whole, List.copyOf(series), aftermath, maxP99);
    }
}
