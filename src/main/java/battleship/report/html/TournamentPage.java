package battleship.report.html;

import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.program.submission.Student;
import battleship.report.RankingTable;
import battleship.report.feedback.Feedback;
import battleship.report.feedback.FeedbackFolder;
import battleship.tournament.TournamentResult;
import battleship.tournament.board.GameRules;
import battleship.tournament.board.Positions;
import battleship.tournament.coach.BotFinding;
import battleship.tournament.ranking.BotResults;
import battleship.tournament.ranking.Standing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The league page of a tournament, or one student's. Neither has the seed. */
public final class TournamentPage {
    /** The {@code owner} is the mark of the student whose page it is. */
    public record Values(
            String title,
            @Nullable String owner,
            String settings,
            List<String> warnings,
            List<RankingTable.Column> columns,
            List<RowValues> rows,
            List<String> notes,
            boolean headToHead) {}

    public record RowValues(boolean builtIn, String rank, String name, List<CellValues> cells) {}

    public record CellValues(String text, boolean isNumber) {}

    private record PageJson(
            List<String> rowNames, List<String> columnNames, int games, List<BotJson> bots, int selected) {}

    /** {@code against} has wins, draws and losses for each bot of the page, and is empty without matches. */
    private record BotJson(
            String name,
            boolean builtIn,
            double mean,
            double margin,
            List<Integer> distribution,
            HeatJson firstShots,
            HeatJson ships,
            List<List<Long>> against,
            List<FindingJson> findings,
            List<GameReplay> replays) {}

    private record HeatJson(int games, List<Integer> counts) {}

    private record FindingJson(
            String kind, Prose text, String lines, @Nullable GameReplay replay) {}

    private TournamentPage() {}

    public static void writeLeague(TournamentResult result, OutputStream out) throws IOException {
        List<String> warnings = result.ranking().unranked().stream()
                .map(bot -> bot.name() + " has no rank: "
                        + bot.unjudged().orElseThrow().message())
                .toList();
        write(result, "Tournament", null, warnings, out);
    }

    public static Feedback feedbackFor(TournamentResult whole, BotResults own) {
        Student student = own.entrant().student();
        List<String> warnings = own.unjudged().isEmpty()
                ? List.of()
                : List.of("Your bot has no result yet, and that is no mark against it. Your teacher has the details.");
        return new Feedback(
                Objects.requireNonNull(own.entrant().submission()),
                out -> write(
                        whole.forStudent(own),
                        Escaper.of(student.fullName()),
                        FeedbackFolder.markOf(student),
                        warnings,
                        out),
                warnings.isEmpty()
                        ? Stream.concat(Stream.of(resultOf(own, whole)), whole.remarksFor(own).stream())
                                .toList()
                        : warnings);
    }

    private static String resultOf(BotResults own, TournamentResult whole) {
        return String.format(
                        Locale.ROOT,
                        "The bot takes a mean of %.2f shots in %s",
                        own.shots().mean(),
                        Messages.count(whole.plan().games(), "game"))
                + whole.scoreOf(own)
                        .map(score -> " (score " + score.percent() + "%).")
                        .orElse(".");
    }

    private static void write(
            TournamentResult result, String title, @Nullable String owner, List<String> warnings, OutputStream out)
            throws IOException {
        RankingTable table = RankingTable.of(result);
        List<Standing> standings = result.ranking().standings();
        GameRules rules = result.plan().rules();
        Template.TOURNAMENT.write(
                new Values(
                        title,
                        owner,
                        RankingTable.describe(result.plan()),
                        warnings.stream().map(Escaper::of).toList(),
                        table.columns(),
                        IntStream.range(0, standings.size())
                                .mapToObj(index -> row(index, table))
                                .toList(),
                        table.notes(),
                        result.plan().headToHead()),
                ScriptJson.of(new PageJson(
                        IntStream.range(0, rules.size())
                                .mapToObj(row -> Character.toString('A' + row))
                                .toList(),
                        IntStream.rangeClosed(1, rules.size())
                                .mapToObj(Integer::toString)
                                .toList(),
                        result.plan().games(),
                        standings.stream().map(one -> bot(one, result)).toList(),
                        Math.max(
                                0,
                                table.rows().stream()
                                        .map(RankingTable.Row::builtIn)
                                        .toList()
                                        .indexOf(false)))),
                out);
    }

    private static RowValues row(int index, RankingTable table) {
        RankingTable.Row row = table.rows().get(index);
        return new RowValues(
                row.builtIn(),
                row.cells().get(0),
                row.cells().get(1),
                IntStream.range(2, row.cells().size())
                        .mapToObj(column -> new CellValues(
                                row.cells().get(column),
                                table.columns().get(column).isNumber()))
                        .toList());
    }

    private static BotJson bot(Standing standing, TournamentResult result) {
        BotResults bot = standing.bot();
        Positions positions = result.plan().positions();
        return new BotJson(
                Escaper.of(bot.name()),
                bot.entrant().isBuiltIn(),
                bot.shots().mean(),
                bot.shots().margin().orElse(0),
                bot.shots().distribution(),
                new HeatJson(bot.firstShots().games(), bot.firstShots().byCell()),
                new HeatJson(bot.ships().games(), bot.ships().byCell()),
                result.ranking().standings().stream()
                        .filter(other -> result.plan().headToHead())
                        .map(other -> bot.against(other.bot()))
                        .map(matches -> List.of(matches.wins(), matches.draws(), matches.losses()))
                        .toList(),
                standing.findings().stream()
                        .map(finding -> finding(finding, positions))
                        .toList(),
                Stream.concat(
                                bot.bestGame().stream().map(game -> GameReplay.of("Its best game", game, positions)),
                                bot.worstGame().stream()
                                        .map(game -> GameReplay.of(
                                                standing.forfeits() == 0
                                                        ? "Its worst game"
                                                        : "Its worst game but for forfeits",
                                                game,
                                                positions)))
                        .toList());
    }

    private static FindingJson finding(BotFinding finding, Positions positions) {
        BotFinding.Example example = finding.example();
        return new FindingJson(
                finding.kind(),
                Prose.of(finding.text()),
                (String.join("\n", finding.dialogue()) + "\n\n" + String.join("\n", finding.log()))
                        .replaceAll("^\n+|\n+$", ""),
                example == null
                        ? null
                        : GameReplay.of(finding.isForfeit() ? "A forfeit" : "A wasted shot", example, positions));
    }
}
