package battleship.report.console;

import battleship.io.console.Console;
import battleship.io.message.Messages;
import battleship.load.measure.IntervalStats;
import battleship.load.measure.LoadListener;
import battleship.load.measure.LoadPlan;
import java.util.Locale;

/** A load test as it runs: on a terminal, a line on stderr for each second. */
public final class LoadProgress implements LoadListener {

    private final Console console;
    private final int games;
    private double warmedFor;
    private double measuredFor;

    public LoadProgress(Console console, LoadPlan plan) {
        this.console = console;
        this.games = plan.mostLive();
    }

    @Override
    public void starting(int live) {
        console.showStatus(
                live < games
                        ? "Starting games: " + Messages.number(live) + " of " + Messages.number(games)
                        : "Getting ready...");
    }

    @Override
    public void warming(IntervalStats interval) {
        warmedFor += interval.seconds();
        show(warmedFor, interval, "  (warm-up)");
    }

    @Override
    public void measured(IntervalStats interval) {
        measuredFor += interval.seconds();
        show(measuredFor, interval, "");
    }

    private void show(double seconds, IntervalStats interval, String suffix) {
        if (console.hasStatusLine()) {
            console.printError(String.format(
                    Locale.ROOT,
                    "%6.1f s %,10d live %,11.0f shots/s   p99 %8s ms%s",
                    seconds,
                    interval.live(),
                    interval.perSecond(interval.shots()),
                    interval.hasLatencies() ? Messages.figure(interval.millisAt(99)) : "-",
                    suffix));
        }
    }
}
