package battleship.support;

import battleship.engine.runtime.Engine;
import battleship.grade.selection.ProgramLoader;
import battleship.io.console.Console;
import battleship.program.download.Download;
import battleship.program.language.LanguageTable;
import battleship.program.process.Limits;
import battleship.program.sandbox.SandboxMode;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.submission.Submissions;
import battleship.tournament.Tournament;
import battleship.tournament.TournamentPlan;
import battleship.tournament.TournamentResult;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Positions;
import battleship.tournament.board.Seed;
import battleship.tournament.coach.BotFinding;
import battleship.tournament.ranking.BotResults;
import battleship.tournament.ranking.Standing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** Plays a tournament with the bots in a test's folder {@code class}, on a small board, with no command line and no report. */
public final class Bots {
    public static final GameRules RULES = new GameRules(5, List.of(3, 2), true);

    private final Tree tree;
    private GameRules rules = RULES;
    private int games = 3;
    private int jobs = 3;
    private int mostTimeOuts = Integer.MAX_VALUE;
    private boolean headToHead;
    private SandboxMode sandbox = SandboxMode.AUTO;
    private Limits limits = new Limits(Duration.ofSeconds(20), 1 << 30, 1 << 20);

    public Bots(Tree tree) {
        this.tree = tree;
    }

    /**
     * A shell script that shoots at every cell in turn, and lays its ships in every other row. It runs the {@code extra} commands on
     * each line first, where {@code $word} is the line's first word, and {@code $game} and {@code $shot} count from 1.
     */
    public static String sweeper(String extra) {
        return """
            #!/bin/sh
            game=0
            row() { set -- $1 A B C D E F G H I J; shift $(($1 + 1)); row=$1; }
            while read -r word number _; do
              case $word in game) game=$((game + 1)) size=$number shot=0 ship=0 ;; shoot) shot=$((shot + 1)) ;; esac
              %s
              case $word in
                shoot) row $(((shot - 1) / size)); echo $row$(((shot - 1) %% size + 1)) ;;
                place) row $((2 * ship)); ship=$((ship + 1)); echo ${row}1 horizontal ;;
              esac
            done
            """.formatted(extra);
    }

    public Bots with(String name, String extra) {
        tree.with("class/" + name + ".sh", sweeper(extra));
        return this;
    }

    /** One that does this in place of its third shot in a process's second game. */
    public Bots inItsSecondGame(String name, String commands) {
        return with(name, "if [ $game.$shot.$word = 2.3.shoot ]; then " + commands + "; fi");
    }

    public Bots games(int count) {
        games = count;
        return this;
    }

    public Bots jobs(int count) {
        jobs = count;
        return this;
    }

    public Bots headToHead() {
        headToHead = true;
        return this;
    }

    public Bots by(GameRules other) {
        rules = other;
        return this;
    }

    public Bots mostTimeOuts(int count) {
        mostTimeOuts = count;
        return this;
    }

    public Bots within(Duration time) {
        limits = new Limits(time, 200 << 20, 10_000);
        return this;
    }

    public Bots withMemory(long bytes) {
        limits = new Limits(limits.time(), bytes, limits.output());
        return this;
    }

    /** As {@code --sandbox} names it. */
    public Bots in(String mode) {
        Tools.needsSandbox(mode);
        sandbox = SandboxMode.valueOf(mode.toUpperCase(Locale.ROOT));
        return this;
    }

    public TournamentResult play() throws IOException {
        Console console = new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false, false);
        TournamentPlan plan =
                new TournamentPlan(new Positions(rules), new Seed(987_654_321), games, headToHead, mostTimeOuts);
        Path folder = tree.path("class");
        try (Engine engine = new Engine(jobs)) {
            ExecutionBackend here = ExecutionBackend.local(
                    engine, limits, new SandboxSettings(sandbox), Optional.empty(), kind -> {}, warning -> {});
            List<BotResults> bots = new Tournament(plan, engine, console)
                    .play(
                            Submissions.ofClass(
                                    folder, Download.at(folder, warning -> {}).submissions()),
                            new ProgramLoader(engine, here, limits, LanguageTable.of(null, false), Map.of()),
                            new AtomicLong());
            return TournamentResult.of(plan, bots, "any");
        }
    }

    public static Standing standingOf(String name, TournamentResult result) {
        return result.ranking().standings().stream()
                .filter(one -> one.bot().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public static List<BotFinding> forfeitsOf(String name, TournamentResult result) {
        return standingOf(name, result).findings().stream()
                .filter(BotFinding::isForfeit)
                .toList();
    }

    /** For each student, the count and the code of each of their forfeits' findings, or the verdict that leaves them unranked. */
    public static Map<String, String> forfeits(TournamentResult result) {
        return result.students().stream()
                .collect(Collectors.toMap(
                        BotResults::name,
                        bot -> bot.unjudged()
                                .map(reason -> reason.verdict().name())
                                .orElseGet(() -> forfeitsOf(bot.name(), result).stream()
                                        .map(finding -> finding.count() + " " + finding.code())
                                        .collect(Collectors.joining(", ")))));
    }
}
