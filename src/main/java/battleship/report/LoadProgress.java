package battleship.report;
import battleship.io.Console;
import battleship.io.Messages;
import battleship.load.IntervalStats;
import battleship.load.LoadListener;
import battleship.load.LoadPlan;
import java.util.Locale;


/** A load test as it runs: on a terminal, a line on stderr for each second. */
public final class LoadProgress implements LoadListener {

    private final Console screen;
    private final int games;
    private double warmedFor;
    private double measuredFor;

    public LoadProgress(Console screen, LoadPlan plan) {
        this.screen = screen;
        this.games = plan.mostLive();
    }

    @Override
    public void starting(int live) {
        screen.showStatus(
                live < games
                        ? "Starting games: " + Messages.number(live) + " of " + Messages.number(games)
                        : "Getting ready...");
    }

    @Override
    public void warming(IntervalStats reading) {
        warmedFor += reading.seconds();
        show(warmedFor, reading, "  (warm-up)");
    }

    @Override
    public void measured(IntervalStats reading) {
        measuredFor += reading.seconds();
        show(measuredFor, reading, "");
    }

    private void show(double seconds, IntervalStats reading, String remark) {
        if (screen.hasStatusLine()) {
            screen.tell(String.format(
                    Locale.ROOT,
                    "%6.1f s %,10d live %,11.0f shots/s   p99 %8s ms%s",
                    seconds,
                    reading.live(),
                    reading.perSecond(reading.shots()),
                    reading.hasLatencies() ? Messages.figure(reading.millisAt(99)) : "-",
                    remark));
        }
    }
}
