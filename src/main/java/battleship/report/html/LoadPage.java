package battleship.report.html;

import battleship.io.message.Messages;
import battleship.load.measure.IntervalStats;
import battleship.load.measure.LatencyLimit;
import battleship.load.measure.LoadResult;
import battleship.load.measure.Standstill;
import battleship.report.console.LoadSummary;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The page for a load test. */
public final class LoadPage {

    private static final int MOST_POINTS = 1000;

    /** The space between a figure and its unit, where no line may break. */
    private static final Pattern UNIT = Pattern.compile("(?<=\\d) (?=(?:ms|s|[KMG]iB|bytes)\\b)");

    /** The percentile curve has this many points for each further nine. */
    private static final int POINTS_A_NINE = 12;

    public record Values(
            String title,
            String settings,
            List<String> failures,
            List<String> held,
            List<String> warnings,
            String throughput,
            String p99,
            String peak,
            List<LoadSummary.Line> lines,
            String omissions) {}

    private record ChartsJson(
            List<PointJson> series,
            List<List<Double>> curve,
            double rate,
            double maxP99,
            double maxLatency,
            int peak,
            List<Standstill> standstills) {}

    private record PointJson(double second, double throughput, double live, double p50, double p99, double max) {}

    private LoadPage() {}

    public static void write(LoadResult result, OutputStream out) throws IOException {
        LoadSummary summary = new LoadSummary(result);
        int group = (result.series().size() + MOST_POINTS - 1) / MOST_POINTS;
        String omissions = group > 1
                ? "single seconds: each point has the mean throughput, the most games and the worst latencies of "
                        + group
                : "";
        Values values = new Values(
                "Load test",
                summary.settings(),
                summary.failures(),
                summary.limitsHeld(),
                summary.cautions(),
                result.series().isEmpty() ? LoadSummary.UNMEASURED : Messages.figure(result.shotsPerSecond()),
                result.whole().hasLatencies()
                        ? Messages.figure(result.whole().millisAt(99)) + " ms"
                        : LoadSummary.UNMEASURED,
                Messages.number(result.finalStats().peak()),
                summary.lines().stream()
                        .map(line -> new LoadSummary.Line(
                                line.label(), UNIT.matcher(line.text()).replaceAll("\u00A0")))
                        .toList(),
                omissions);

        Template.LOAD.write(
                values,
                ScriptJson.of(new ChartsJson(
                        grouped(result.series(), group),
                        curve(result.whole()),
                        result.plan().rate(),
                        result.limitOn(LatencyLimit.Kind.P99).orElse(0.0),
                        result.limitOn(LatencyLimit.Kind.MAX).orElse(0.0),
                        result.finalStats().peak(),
                        result.whole().standstills())),
                out);
    }

    private static List<PointJson> grouped(List<LoadResult.Second> series, int group) {
        List<PointJson> points = new ArrayList<>();
        for (int from = 0; from < series.size(); from += group) {
            List<LoadResult.Second> seconds = series.subList(from, Math.min(series.size(), from + group));
            double end = most(seconds, LoadResult.Second::end);
            double length = end - (from == 0 ? 0 : series.get(from - 1).end());
            points.add(new PointJson(
                    end,
                    seconds.stream().mapToLong(LoadResult.Second::shots).sum() / length,
                    most(seconds, LoadResult.Second::live),
                    most(seconds, second -> second.latency().p50()),
                    most(seconds, second -> second.latency().p99()),
                    most(seconds, second -> second.latency().max())));
        }
        return points;
    }

    private static double most(List<LoadResult.Second> seconds, ToDoubleFunction<LoadResult.Second> figure) {
        return seconds.stream().mapToDouble(figure).max().orElseThrow();
    }

    /** Pairs of nines and milliseconds, where two nines are 99%, from the median as far as there are shots to tell them apart. */
    private static List<List<Double>> curve(IntervalStats whole) {
        int points = whole.shots() == 0 ? 0 : (int) Math.ceil(Math.log10((double) whole.shots()) * POINTS_A_NINE);
        return IntStream.range(0, points)
                .mapToObj(point -> Math.log10(2) + (double) point / POINTS_A_NINE)
                .map(nines -> List.of(nines, whole.millisAt(100 - 100 * Math.pow(10, -nines))))
                .toList();
    }
}
