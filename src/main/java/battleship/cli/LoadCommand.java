package battleship.cli;

import battleship.cli.flags.CoordinatorFlags;
import battleship.cli.flags.ExerciseFlag;
import battleship.cli.flags.FormatNames;
import battleship.cli.flags.JobsFlag;
import battleship.cli.flags.NodeFlags;
import battleship.cli.flags.Quantities;
import battleship.cli.flags.ReportFiles;
import battleship.cluster.coordinator.Coordinator;
import battleship.cluster.link.NodeSettings;
import battleship.engine.runtime.ActorConfig;
import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.io.file.AtomicFile;
import battleship.io.file.WriteFailures;
import battleship.load.LoadEngine;
import battleship.load.LoadTest;
import battleship.load.measure.FinalStats;
import battleship.load.measure.Heap;
import battleship.load.measure.LatencyLimit;
import battleship.load.measure.LoadPlan;
import battleship.load.measure.LoadResult;
import battleship.load.measure.LoadTotals;
import battleship.report.ReportKind;
import battleship.report.console.LoadProgress;
import battleship.report.console.LoadSummary;
import battleship.report.file.LoadJson;
import battleship.report.html.LoadPage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "load",
        description =
                "Play many of this product's own games at once, check every answer, and measure throughput and latency.",
        abbreviateSynopsis = true,
        footer = {
            "  battleship load",
            "  battleship load --concurrent 100000 --duration 30s --json load.json",
            "  battleship load --rate 50000 --max-p99 50ms",
            "  battleship load --format solo --games 10000 --seed 7"
        })
final class LoadCommand implements Subcommand {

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

    @Option(names = "--duration", paramLabel = "TIME", description = "Or measure for this long (default: 10s).")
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
            completionCandidates = FormatNames.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: duel).")
    private @Nullable Format format;

    @Mixin
    private ExerciseFlag exercise = new ExerciseFlag();

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same games (default: 1).")
    private long seed = 1;

    @Option(
            names = "--max-p99",
            paramLabel = "TIME",
            converter = Quantities.Latency.class,
            description = "Exit 1 if the 99th percentile of latency is over this, such as 50ms.")
    private @Nullable Duration maxP99;

    @Option(
            names = "--max-latency",
            paramLabel = "TIME",
            converter = Quantities.Latency.class,
            description = "Exit 1 if any shot, or any standstill, takes longer than this.")
    private @Nullable Duration maxLatency;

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
            converter = Quantities.Jobs.class,
            description = "How many threads play (default and most: one for each processor).")
    private int jobs = new JobsFlag().count;

    @Mixin
    private CoordinatorFlags workers = new CoordinatorFlags();

    @Override
    public List<FlagGroup> flagGroups() {
        return List.of(
                FlagGroup.of("The games", "--concurrent", "--format", "--exercise", "--seed"),
                FlagGroup.of("Length and pace", "--games", "--duration", "--warmup", "--rate", "--jobs"),
                FlagGroup.of("Limits", "--max-p99", "--max-latency"),
                FlagGroup.of("Reports", "--json", "--html"),
                FlagGroup.WORKERS);
    }

    @Override
    public int run(Console console) throws IOException {
        if (games > 0 && duration != null) {
            throw new UserException("battleship load: give --games or --duration, not both");
        }
        LoadPlan plan = new LoadPlan(
                exercise.format(format).or(() -> Formats.named("duel")).orElseThrow(),
                concurrent,
                games,
                Objects.requireNonNullElse(duration, USUAL_DURATION),
                rate,
                warmup,
                seed);
        List<LatencyLimit> limits = new ArrayList<>();
        Optional.ofNullable(maxP99).ifPresent(most -> limits.add(new LatencyLimit(LatencyLimit.Kind.P99, most)));
        Optional.ofNullable(maxLatency).ifPresent(most -> limits.add(new LatencyLimit(LatencyLimit.Kind.MAX, most)));
        LoadTotals totals = new LoadTotals(plan, limits, new LoadProgress(console, plan));
        Optional<NodeSettings> node = workers.settings("load", NodeFlags.LONG_SILENCE);
        try (ReportFiles files = new ReportFiles("load")) {
            Optional<AtomicFile> data = files.open(json, ReportKind.LOAD_JSON);
            Optional<AtomicFile> page = files.open(html, ReportKind.PAGE);
            IOConsumer<LoadResult> reports = result -> {
                new LoadSummary(result).print(console);
                WriteFailures.afterAll(
                        () -> ReportFiles.finish(data, out -> LoadJson.write(result, out)),
                        () -> ReportFiles.finish(page, out -> LoadPage.write(result, out)));
            };
            if (node.isPresent()) {
                try (Coordinator coordinator = new Coordinator(node.get(), workers.count(), console::printError)) {
                    return play(coordinator.loadTest(plan, totals), totals, reports, console);
                }
            }
            Optional<String> shortfall = Heap.shortfall(plan, ActorConfig.threadsFor(jobs), 1);
            if (shortfall.isPresent()) {
                throw new UserException("battleship load: " + shortfall.get());
            }
            try (LoadEngine engine = new LoadEngine(jobs)) {
                return play(
                        cancelled -> new LoadTest(plan, engine, totals, cancelled::isDone).run(),
                        totals,
                        reports,
                        console);
            }
        }
    }

    private static int play(
            IOFunction<CompletableFuture<?>, FinalStats> test,
            LoadTotals totals,
            IOConsumer<LoadResult> reports,
            Console console)
            throws IOException {
        try (Interruption interruption = new Interruption(
                () -> console.showStatus("Stopping... Press Ctrl-C again to quit without the summary."))) {
            LoadResult result = totals.result(test.apply(interruption.requested()));
            reports.accept(result);
            if (!result.finalStats().complete()) {
                return ExitCode.OUR_FAULT;
            }
            return result.passed() ? ExitCode.ALL_WELL : ExitCode.CASE_FAILED;
        }
    }
}
