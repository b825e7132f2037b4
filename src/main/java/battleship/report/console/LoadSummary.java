package battleship.report.console;

import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Messages;
import battleship.load.measure.ErrorCounts;
import battleship.load.measure.FinalStats;
import battleship.load.measure.IntervalStats;
import battleship.load.measure.LatencyLimit;
import battleship.load.measure.LoadPlan;
import battleship.load.measure.LoadResult;
import battleship.load.measure.Standstill;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/** A load test's results in words, for the terminal and the page alike. */
public record LoadSummary(LoadResult result) {

    /** It stands for a figure that was not measured. */
    public static final String UNMEASURED = "-";

    private static final int STANDSTILLS_NAMED = 3;

    public record Line(String label, String text) {}

    /** What was asked for. */
    public String settings() {
        LoadPlan plan = result.plan();
        return plan.format().name() + ", "
                + (plan.isTimed()
                        ? Messages.count(plan.concurrent(), "game") + " at once for " + Messages.time(plan.duration())
                        : Messages.count(plan.games(), "game") + ", " + Messages.number(plan.mostLive()) + " at once")
                + (plan.isPaced()
                        ? ", " + Messages.figure(plan.rate()) + (plan.rate() == 1 ? " shot/s" : " shots/s")
                        : "")
                + (plan.warmup().isZero() ? ", no warm-up" : ", after " + Messages.time(plan.warmup()) + " of warm-up")
                + ", seed " + plan.seed();
    }

    public List<Line> lines() {
        IntervalStats whole = result.whole();
        ErrorCounts errors = result.finalStats().errors();
        return List.of(
                new Line(
                        "shots",
                        ifTimed(Messages.number(whole.shots()) + " in " + Messages.figure(whole.seconds()) + " s, "
                                + Messages.figure(result.shotsPerSecond()) + " a second")),
                new Line(
                        "games",
                        ifTimed(Messages.number(whole.gamesCompleted()) + " completed, "
                                + Messages.figure(result.gamesPerSecond())
                                + " a second; "
                                + Messages.number(result.finalStats().peak()) + " live at the peak")),
                new Line("latency", latency()),
                new Line("heap", heap()),
                new Line(
                        "GC",
                        ifTimed(Messages.figure(whole.collecting().toMillis() / 1e3) + " s, "
                                + Messages.figure(
                                        whole.perSecond(whole.collecting().toMillis()) / 10)
                                + "% of the time, in pauses")),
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
        if (!result.whole().standstills().isEmpty()) {
            cautions.add(standstills(result.whole().standstills()));
            if (!result.plan().isPaced()) {
                cautions.add(
                        "No shots are fired while games stand still, so few are delayed. --max-p99 needs --rate to see a standstill; --max-latency always sees it.");
            }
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
        failures.addAll(limits(false));
        return failures;
    }

    public List<String> limitsHeld() {
        return limits(true);
    }

    public void print(Console console) {

        console.printLine(Colour.BOLD, settings());
        for (Line line : lines()) {
            console.printLine(String.format("  %-8s %s", line.label(), line.text()));
        }
        for (String held : limitsHeld()) {
            console.printLine(Colour.GREEN, held);
        }
        for (String caution : cautions()) {
            console.printLine(Colour.YELLOW, caution);
        }
        for (String failure : failures()) {
            console.printLine(Colour.RED, failure);
        }
    }

    private List<String> limits(boolean held) {
        return result.limits().stream()
                .filter(limit -> limit.heldIn(result.whole()) == held)
                .map(limit -> verdictOn(limit, held))
                .toList();
    }

    private String verdictOn(LatencyLimit limit, boolean held) {
        String name = limit.kind() == LatencyLimit.Kind.MAX
                ? "the longest wait for an answer"
                : limit.kind().label();
        String most = BigDecimal.valueOf(limit.most().toNanos(), 6)
                .stripTrailingZeros()
                .toPlainString();
        OptionalDouble measured = limit.measuredIn(result.whole());
        if (measured.isEmpty()) {
            return "Failed: no shot was measured, so the limit of " + most + " ms on " + name
                    + " could not be checked.";
        }
        // As in the summary, unless that rounding would carry the figure across the limit.
        String millis = Messages.figure(measured.getAsDouble());
        if ((Double.parseDouble(millis.replace(",", "")) <= limit.millis()) != held) {
            millis = BigDecimal.valueOf(measured.getAsDouble()).toPlainString();
        }
        return (held ? "Held: " : "Failed: ") + name + " is " + millis + " ms, " + (held ? "within" : "over")
                + " the limit of " + most + " ms.";
    }

    private static String standstills(List<Standstill> all) {
        List<String> longest = all.stream()
                .sorted(Comparator.comparingDouble(Standstill::seconds).reversed())
                .map(one ->
                        "for " + Messages.figure(one.seconds()) + " s from " + Messages.figure(one.from()) + " s on")
                .toList();
        return "Games stood still "
                + (all.size() == 1 ? "" : Messages.count(all.size(), "time") + ", the longest first: ")
                + Messages.list(longest, STANDSTILLS_NAMED) + ".";
    }

    private String ifTimed(String figures) {
        return result.whole().length().isZero() ? UNMEASURED : figures;
    }

    private String latency() {
        if (!result.whole().hasLatencies()) {
            return UNMEASURED;
        }
        LoadResult.Percentiles millis = LoadResult.Percentiles.of(result.whole());
        return "p50 " + Messages.figure(millis.p50()) + ", p90 " + Messages.figure(millis.p90()) + ", p99 "
                + Messages.figure(millis.p99()) + ", p99.9 " + Messages.figure(millis.p999()) + ", max "
                + Messages.figure(millis.max()) + " ms";
    }

    private String heap() {
        FinalStats after = result.finalStats();
        if (after.heapAtStart() == 0) {
            return UNMEASURED;
        }
        return Messages.figure(after.heapOfAGame() / 1024.0) + " KiB a live game; " + mebibytes(after.heapAtStart())
                + " live in all at the start"
                + (after.heapAtEnd() == 0 ? "" : ", " + mebibytes(after.heapAtEnd()) + " at the end");
    }

    private static String mebibytes(long bytes) {
        return Messages.figure(bytes / 1024.0 / 1024) + " MiB";
    }
}
