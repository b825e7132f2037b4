package battleship.report.console;

import battleship.io.Colour;
import battleship.io.Console;
import battleship.io.Messages;
import battleship.load.ErrorCounts;
import battleship.load.FinalStats;
import battleship.load.IntervalStats;
import battleship.load.LoadPlan;
import battleship.load.LoadResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A load test's results in words, for the terminal and the page alike. */
public record LoadSummary(LoadResult result) {

    public record Line(String label, String text) {}

    /** What was asked for. */
    public String settings() {
        LoadPlan plan = result.plan();
        return plan.format().name() + ", "
                + (plan.isTimed()
                        ? Messages.count(plan.concurrent(), "game") + " at once for " + Messages.time(plan.duration())
                        : Messages.count(plan.games(), "game") + ", " + Messages.number(plan.mostLive()) + " at once")
                + (plan.isPaced() ? ", " + Messages.figure(plan.rate()) + " shots/s" : "")
                + (plan.warmup().isZero() ? ", no warm-up" : ", after " + Messages.time(plan.warmup()) + " of warm-up")
                + ", seed " + plan.seed();
    }

    public List<Line> lines() {
        IntervalStats whole = result.whole();
        ErrorCounts errors = result.finalStats().errors();
        return List.of(
                new Line(
                        "shots",
                        Messages.number(whole.shots()) + " in " + Messages.figure(whole.seconds()) + " s, "
                                + Messages.figure(result.shotsPerSecond()) + " a second"),
                new Line(
                        "games",
                        Messages.number(whole.gamesCompleted()) + " completed, "
                                + Messages.figure(result.gamesPerSecond())
                                + " a second; "
                                + Messages.number(result.finalStats().peak()) + " live at the peak"),
                new Line("latency", latency()),
                new Line("heap", heap()),
                new Line(
                        "GC",
                        Messages.figure(whole.collecting().toMillis() / 1e3) + " s, "
                                + Messages.figure(
                                        whole.perSecond(whole.collecting().toMillis()) / 10)
                                + "% of the time, in pauses"),
                new Line(
                        "errors",
                        errors.total() == 0
                                ? "none"
                                : Messages.number(errors.wrong()) + " wrong, " + Messages.number(errors.lost())
                                        + " lost, " + Messages.number(errors.doubled()) + " doubled"));
    }

    /** What makes the figures mean less than was asked for. */
    public List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        if (!result.finalStats().complete()) {
            cautions.add("Incomplete: these figures cover the part that ran.");
        }
        if (!result.rateHeld()) {
            cautions.add("The rate was not held: " + Messages.figure(result.shotsPerSecond()) + " of "
                    + Messages.figure(result.plan().rate())
                    + " shots/s. Latency counts from when shots were due"
                    + (result.whole().overdue() == 0
                            ? "."
                            : ", and includes " + Messages.number(result.whole().overdue())
                                    + " that were never fired."));
        }
        return cautions;
    }

    public List<String> failures() {
        List<String> failures = new ArrayList<>();
        ErrorCounts errors = result.finalStats().errors();
        if (errors.total() > 0) {
            failures.add("Failed: " + Messages.count(errors.total(), "answer") + " wrong, lost or doubled."
                    + (errors.example().isEmpty() ? "" : " The first wrong one: " + errors.example()));
        }
        if (result.maxP99() != null && !result.p99Held()) {
            failures.add("Failed: p99 is " + Messages.figure(result.whole().millisAt(99)) + " ms, over the limit of "
                    + Messages.figure(result.maxP99().toNanos() / 1e6) + " ms.");
        }
        return failures;
    }

    public void print(Console console) throws IOException {

        console.printLine(Colour.BOLD, settings());
        for (Line line : lines()) {
            console.printLine(String.format("  %-8s %s", line.label(), line.text()));
        }
        for (String caution : cautions()) {
            console.printLine(Colour.YELLOW, caution);
        }
        for (String failure : failures()) {
            console.printLine(Colour.RED, failure);
        }
    }

    private String latency() {
        if (!result.whole().hasLatencies()) {
            return "no shot was measured";
        }
        LoadResult.Percentiles millis = LoadResult.Percentiles.of(result.whole());
        return "p50 " + Messages.figure(millis.p50()) + ", p90 " + Messages.figure(millis.p90()) + ", p99 "
                + Messages.figure(millis.p99()) + ", p99.9 " + Messages.figure(millis.p999()) + ", max "
                + Messages.figure(millis.max()) + " ms";
    }

    private String heap() {
        FinalStats after = result.finalStats();
        if (after.heapAtStart() == 0) {
            return "not measured";
        }
        return Messages.figure(after.heapOfAGame() / 1024.0) + " KiB a live game; " + mebibytes(after.heapAtStart())
                + " live in all at the start"
                + (after.heapAtEnd() == 0 ? "" : ", " + mebibytes(after.heapAtEnd()) + " at the end");
    }

    private static String mebibytes(long bytes) {
        return Messages.figure(bytes / 1024.0 / 1024) + " MiB";
    }
}
