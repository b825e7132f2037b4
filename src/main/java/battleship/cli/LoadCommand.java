package battleship.cli;

import battleship.cluster.Coordinator;
import battleship.cluster.NodeSettings;
import battleship.engine.LoadEngine;
import battleship.format.Format;
import battleship.io.Console;
import battleship.io.UserException;
import battleship.load.FinalStats;
import battleship.load.Heap;
import battleship.load.LoadPlan;
import battleship.load.LoadResult;
import battleship.load.LoadTest;
import battleship.load.LoadTotals;
import battleship.report.LoadJson;
import battleship.report.LoadProgress;
import battleship.report.LoadSummary;
import battleship.report.html.LoadPage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "load",
        description = "Play many games at once, check every answer, and measure throughput and latency.",
        footer = {
            "  battleship load",
            "  battleship load --concurrent 100000 --duration 30s --json load.json",
            "  battleship load --rate 50000 --max-p99 50ms",
            "  battleship load --format solo --games 10000 --seed 7"
        })
final class LoadCommand implements Callable<Integer> {

    private static final Duration USUAL_DURATION = Duration.ofSeconds(10);

    @Option(
            names = "--concurrent",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "How many games are alive at once (default: 1000).")
    private int concurrent = 1000;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Play this many games to their end.")
    private int games;

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "Or measure for this long (default: 10s).")
    private @Nullable Duration duration;

    @Option(
            names = "--rate",
            paramLabel = "SHOTS_PER_S",
            converter = Quantities.Rate.class,
            description =
                    "Fire on a schedule, and count latency from when each shot was due (default: fire as soon as answered).")
    private double rate;

    @Option(
            names = "--warmup",
            paramLabel = "TIME",
            converter = Quantities.TimeOrNone.class,
            description = "Play for this long before measuring (default: 2s).")
    private Duration warmup = Duration.ofSeconds(2);

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            defaultValue = "duel",
            completionCandidates = FormatNames.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: duel).")
    private @Nullable Format format;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same games (default: 1).")
    private long seed = 1;

    @Option(
            names = "--max-p99",
            paramLabel = "TIME",
            converter = Quantities.Latency.class,
            description = "Exit 1 if the 99th percentile of latency is over this, such as 50ms.")
    private @Nullable Duration maxP99;

    @Option(
            names = "--json",
            paramLabel = "FILE",
            description = "Write the figures, and those of each second, as JSON.")
    private @Nullable Path json;

    @Option(names = "--html", paramLabel = "FILE", description = "Write a web page with charts.")
    private @Nullable Path html;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            converter = JobsFlag.Count.class,
            description = "How many threads play (default and most: one for each processor).")
    private int jobs = new JobsFlag().count;

    @Mixin
    private CoordinatorFlags workers = new CoordinatorFlags();

    private final Console console;
    private final IntFunction<LoadEngine> engines;

    LoadCommand(Console console, IntFunction<LoadEngine> engines) {
        this.console = console;
        this.engines = engines;
    }

    private interface Test {
        FinalStats run(BooleanSupplier cancelled) throws IOException, InterruptedException;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (games > 0 && duration != null) {
            throw new UserException("battleship load: give --games or --duration, not both");
        }
        LoadPlan plan = new LoadPlan(
                Objects.requireNonNull(format),
                concurrent,
                games,
                Objects.requireNonNullElse(duration, USUAL_DURATION),
                rate,
                warmup,
                seed);
        LoadTotals totals = new LoadTotals(plan, maxP99, new LoadProgress(console, plan));
        Optional<NodeSettings> node = workers.settings("load", NodeFlags.LONG_SILENCE);
        try (ReportFiles<LoadResult> files = new ReportFiles<>("load", List.of())) {
            files.add(json, LoadJson::write);
            files.add(html, LoadPage::write);
            if (node.isPresent()) {
                try (Coordinator coordinator = Coordinator.ofLoad(node.get(), workers.count(), console::printError)) {
                    return report(coordinator.trial(plan, totals)::run, totals, files);
                }
            }
            Optional<String> shortfall = Heap.shortfall(plan, LoadEngine.threadsFor(jobs), 1);
            if (shortfall.isPresent()) {
                throw new UserException("battleship load: " + shortfall.get());
            }
            try (LoadEngine engine = engines.apply(jobs)) {
                return report(cancelled -> new LoadTest(plan, engine, totals, cancelled).run(), totals, files);
            }
        }
    }

    private int report(Test test, LoadTotals totals, ReportFiles<LoadResult> files)
            throws IOException, InterruptedException {
        try (Interruption interruption = new Interruption(() -> console.showStatus("Stopping..."))) {
            LoadResult result = totals.result(test.run(interruption));
            new LoadSummary(result).print(console);
            files.write(result);
            if (!result.finalStats().complete()) {
                return ExitCode.OUR_FAULT;
            }
            return result.passed() ? ExitCode.ALL_WELL : ExitCode.CASE_FAILED;
        }
    }
}
