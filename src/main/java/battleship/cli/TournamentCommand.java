package battleship.cli;

import battleship.cli.flags.CacheFlag;
import battleship.cli.flags.CoordinatorFlags;
import battleship.cli.flags.JobsFlag;
import battleship.cli.flags.NodeFlags;
import battleship.cli.flags.ProgramFlags;
import battleship.cli.flags.ReportFiles;
import battleship.cli.flags.RunFlags;
import battleship.cli.flags.TournamentFlags;
import battleship.cli.flags.TournamentReports;
import battleship.cli.running.Backends;
import battleship.cluster.link.NodeSettings;
import battleship.engine.runtime.Engine;
import battleship.grade.selection.ProgramLoader;
import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.program.build.SearchPaths;
import battleship.program.language.LanguageTable;
import battleship.program.process.Limits;
import battleship.program.scheduler.RunCache;
import battleship.program.submission.Submissions;
import battleship.report.Sandboxes;
import battleship.suite.problem.LimitsAndPoints;
import battleship.tournament.DefaultGoal;
import battleship.tournament.Tournament;
import battleship.tournament.TournamentResult;
import battleship.tournament.UnfinishedSeed;
import battleship.tournament.board.Positions;
import battleship.tournament.board.Seed;
import battleship.tournament.ranking.BotResults;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "tournament",
        description = "Have bots play live games, and rank them by their shots.",
        abbreviateSynopsis = true,
        footer = {
            "  battleship tournament --program mybot.py",
            "  battleship tournament --submissions bots.zip --head-to-head \\",
            "      --html league.html --feedback pages",
            "  battleship tournament --submissions bots.zip --gradebook upload.csv \\",
            "      --roster exported.csv --column Bots --goal 55"
        })
final class TournamentCommand implements Subcommand {
    @Mixin
    private ProgramFlags programFlags = new ProgramFlags();

    @Mixin
    private TournamentFlags games = new TournamentFlags();

    @Mixin
    private RunFlags running = new RunFlags();

    @Mixin
    private TournamentReports reports = new TournamentReports();

    @Mixin
    private JobsFlag jobs = new JobsFlag();

    @Mixin
    private CacheFlag cache = new CacheFlag();

    @Mixin
    private CoordinatorFlags workers = new CoordinatorFlags();

    @Override
    public List<FlagGroup> flagGroups() {
        return List.of(
                FlagGroup.of("The bots", "--program", "--entry", "--submissions", "--languages"),
                FlagGroup.of("The games", "--games", "--head-to-head", "--seed", "--exercise"),
                FlagGroup.LIMITS,
                FlagGroup.of("Reports", "--html", "--feedback", "--json", "--csv"),
                FlagGroup.of(
                        "The gradebook",
                        "--gradebook",
                        "--goal",
                        "--roster",
                        "--column",
                        "--points",
                        "--replace-marks"),
                FlagGroup.of("Saving time", "--cache", "--max-timeouts", "--jobs"),
                FlagGroup.WORKERS);
    }

    @Override
    public Map<String, String> flagMeanings() {
        return Map.of(
                "--time-limit", "A bot's processor time for one game (default: 2s).",
                "--memory-limit", "Peak memory, the stack included (default: 1g).",
                "--output-limit", "A bot's output in one game (default: 8m).",
                "--exercise", "Your own board and fleet, as a YAML file that is based on solo.",
                "--points", "The points for reaching the goal (default: the column's maximum, or 100).",
                "--jobs", "How many bots play at once (default: one for each processor).");
    }

    @Override
    public int run(Console console) throws IOException {
        Optional<NodeSettings> node = workers.settings("tournament", NodeFlags.SHORT_SILENCE);
        programFlags.refuseConflicts("tournament");
        if (!programFlags.isGiven()) {
            throw new UserException("battleship tournament: name the bots with --program or --submissions");
        }
        try (InterruptionNotice notice = new InterruptionNotice(console);
                Engine engine = new Engine(jobs.count);
                ReportFiles files = new ReportFiles("tournament")) {
            notice.says(() -> Stream.of("Interrupted before any game was played. No report was written."));
            TournamentResult result = play(
                    new Backends(node, workers.count(), programFlags.download().isPresent(), engine, console),
                    files,
                    notice);
            return result.students().stream()
                    .mapToInt(bot -> ExitCode.of(bot.worstVerdict()))
                    .max()
                    .orElse(ExitCode.ALL_WELL);
        }
    }

    private TournamentResult play(Backends backends, ReportFiles files, InterruptionNotice notice) throws IOException {
        Console console = backends.console();
        Positions positions = games.positions();
        if (reports.gradebook.isGiven()
                && games.goal().isEmpty()
                && !DefaultGoal.suits(positions, backends.engine().actors())) {
            throw new UserException(
                    "battleship tournament: on this board, parity is hardly better than random, so points would be mostly luck;"
                            + " choose the mean that earns all points with --goal, after a look at the ranking without --gradebook");
        }
        Limits limits = LimitsAndPoints.of(running.limits()).limits();
        LanguageTable languages = running.languageTable(false);
        ProgramFlags.Named named = programFlags.read(languages, console);
        Submissions programs = named.programs();
        int students = programs.students().size();
        files.reads(programs::readable);
        files.reads(SearchPaths.libraries()::stream);
        IOConsumer<TournamentResult> report =
                reports.open(files, programs, languages, programFlags.download(), console);

        Optional<RunCache> runs = cache.open(programs, limits, files.claimed(), console);
        Optional<UnfinishedSeed> unfinished = runs.filter(kept -> games.seed().isEmpty())
                .map(kept -> new UnfinishedSeed(
                        kept.cache(), List.of(programFlags.identity(), games.identity(), positions.rules())));
        Seed seed = games.seed()
                .or(() -> unfinished.map(kept -> kept.readOrDraw(console::printError)))
                .orElseGet(Seed::drawn);
        Tournament tournament = new Tournament(games.plan(positions, seed), backends.engine(), console);
        AtomicLong done = new AtomicLong();
        notice.says(() -> Stream.of(
                        Stream.of("Interrupted after " + Messages.number(done.get()) + " of "
                                + Messages.count(tournament.gamesFor(students), "game") + "."),
                        InterruptionNotice.leftAsTheyWere(files.unwritten()),
                        reports.progress(),
                        Stream.of(cache.advice()))
                .flatMap(lines -> lines));

        Sandboxes used = new Sandboxes();
        List<BotResults> bots = backends.use(
                programs,
                limits,
                running.sandbox(),
                runs,
                used::add,
                backend -> tournament.play(
                        programs,
                        new ProgramLoader(backends.engine(), backend, limits, languages, named.entryPoints()),
                        done));
        TournamentResult ranked =
                TournamentResult.of(tournament.plan(), bots, used.label().orElseThrow());
        TournamentResult result =
                reports.gradebook.isGiven() || games.goal().isPresent() ? ranked.withGoal(games.goal()) : ranked;
        report.accept(result);
        if (result.isComplete()) {
            unfinished.ifPresent(UnfinishedSeed::forget);
        }
        return result;
    }
}
