package battleship.report;

import battleship.load.Plan;
import battleship.load.Reading;
import battleship.load.Watcher;
import battleship.terminal.Screen;
import battleship.text.Words;
import java.util.Locale;

/** A load test as it runs: on a terminal, a line on stderr for each second. */
public final class LoadTicker implements Watcher {

    private final Screen screen;
    private final int games;
    private double warmedFor;
    private double measuredFor;

    public LoadTicker(Screen screen, Plan plan) {
        this.screen = screen;
        this.games = plan.mostLive();
    }

    @Override
    public void starting(int live) {
        screen.showStatus(
                live < games
                        ? "Starting games: " + Words.number(live) + " of " + Words.number(games)
                        : "Getting ready...");
    }

    @Override
    public void warming(Reading reading) {
        warmedFor += reading.seconds();
        show(warmedFor, reading, "  (warm-up)");
    }

    @Override
    public void measured(Reading reading) {
        measuredFor += reading.seconds();
        show(measuredFor, reading, "");
    }

    private void show(double seconds, Reading reading, String remark) {
        if (screen.hasStatusLine()) {
            screen.tell(String.format(
                    Locale.ROOT,
                    "%6.1f s %,10d live %,11.0f shots/s   p99 %8s ms%s",
                    seconds,
                    reading.live(),
                    reading.perSecond(reading.shots()),
                    reading.hasLatencies() ? Words.figure(reading.millisAt(99)) : "-",
                    remark));
        }
    }
}
