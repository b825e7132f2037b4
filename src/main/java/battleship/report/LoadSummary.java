package battleship.report;

import battleship.load.Aftermath;
import battleship.load.Errors;
import battleship.load.Figures;
import battleship.load.Plan;
import battleship.load.Reading;
import battleship.terminal.Colour;
import battleship.terminal.Page;
import battleship.terminal.Screen;
import battleship.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A load test's results in words, for the terminal and the page alike. */
public record LoadSummary(Figures figures) {

    public record Line(String label, String text) {}

    /** What was asked for. */
    public String settings() {
        Plan plan = figures.plan();
        return plan.format().name() + ", "
                + (plan.isTimed()
                        ? Words.count(plan.concurrent(), "game") + " at once for " + Words.time(plan.duration())
                        : Words.count(plan.games(), "game") + ", " + Words.number(plan.mostLive()) + " at once")
                + (plan.isPaced() ? ", " + Words.figure(plan.rate()) + " shots/s" : "")
                + (plan.warmup().isZero() ? ", no warm-up" : ", after " + Words.time(plan.warmup()) + " of warm-up")
                + ", seed " + plan.seed();
    }

    public List<Line> lines() {
        Reading whole = figures.whole();
        Errors errors = figures.aftermath().errors();
        return List.of(
                new Line(
                        "shots",
                        Words.number(whole.shots()) + " in " + Words.figure(whole.seconds()) + " s, "
                                + Words.figure(figures.shotsPerSecond()) + " a second"),
                new Line(
                        "games",
                        Words.number(whole.gamesCompleted()) + " completed, " + Words.figure(figures.gamesPerSecond())
                                + " a second; "
                                + Words.number(figures.aftermath().peak()) + " live at the peak"),
                new Line("latency", latency()),
                new Line("heap", heap()),
                new Line(
                        "GC",
                        Words.figure(whole.collecting().toMillis() / 1e3) + " s, "
                                + Words.figure(
                                        whole.perSecond(whole.collecting().toMillis()) / 10)
                                + "% of the time, in pauses"),
                new Line(
                        "errors",
                        errors.total() == 0
                                ? "none"
                                : Words.number(errors.wrong()) + " wrong, " + Words.number(errors.lost()) + " lost, "
                                        + Words.number(errors.doubled()) + " doubled"));
    }

    /** What makes the figures mean less than was asked for. */
    public List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        if (!figures.aftermath().complete()) {
            cautions.add("Incomplete: these figures cover the part that ran.");
        }
        if (!figures.rateHeld()) {
            cautions.add("The rate was not held: " + Words.figure(figures.shotsPerSecond()) + " of "
                    + Words.figure(figures.plan().rate())
                    + " shots/s. Latency counts from when shots were due"
                    + (figures.whole().overdue() == 0
                            ? "."
                            : ", and includes " + Words.number(figures.whole().overdue()) + " that were never fired."));
        }
        return cautions;
    }

    public List<String> failures() {
        List<String> failures = new ArrayList<>();
        Errors errors = figures.aftermath().errors();
        if (errors.total() > 0) {
            failures.add("Failed: " + Words.count(errors.total(), "answer") + " wrong, lost or doubled."
                    + (errors.example().isEmpty() ? "" : " The first wrong one: " + errors.example()));
        }
        if (figures.maxP99() != null && !figures.p99Held()) {
            failures.add("Failed: p99 is " + Words.figure(figures.whole().millisAt(99)) + " ms, over the limit of "
                    + Words.figure(figures.maxP99().toNanos() / 1e6) + " ms.");
        }
        return failures;
    }

    public void print(Screen screen) throws IOException {
        Page page = new Page(screen);
        page.line(page.paint(Colour.BOLD, settings()));
        for (Line line : lines()) {
            page.line(String.format("  %-8s %s", line.label(), line.text()));
        }
        for (String caution : cautions()) {
            page.line(page.paint(Colour.YELLOW, caution));
        }
        for (String failure : failures()) {
            page.line(page.paint(Colour.RED, failure));
        }
    }

    private String latency() {
        if (!figures.whole().hasLatencies()) {
            return "no shot was measured";
        }
        Figures.Percentiles millis = Figures.Percentiles.of(figures.whole());
        return "p50 " + Words.figure(millis.p50()) + ", p90 " + Words.figure(millis.p90()) + ", p99 "
                + Words.figure(millis.p99()) + ", p99.9 " + Words.figure(millis.p999()) + ", max "
                + Words.figure(millis.max()) + " ms";
    }

    private String heap() {
        Aftermath after = figures.aftermath();
        if (after.heapAtStart() == 0) {
            return "not weighed";
        }
        return Words.figure(after.heapOfAGame() / 1024.0) + " KiB a live game; " + mebibytes(after.heapAtStart())
                + " live in all at the start"
                + (after.heapAtEnd() == 0 ? "" : ", " + mebibytes(after.heapAtEnd()) + " at the end");
    }

    private static String mebibytes(long bytes) {
        return Words.figure(bytes / 1024.0 / 1024) + " MiB";
    }
}
