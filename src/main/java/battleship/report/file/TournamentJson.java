package battleship.report.file;

import battleship.grade.verdict.Verdict;
import battleship.suite.score.Score;
import battleship.tournament.TournamentResult;
import battleship.tournament.board.GameRules;
import battleship.tournament.coach.BotFinding;
import battleship.tournament.ranking.BotResults;
import battleship.tournament.ranking.Goal;
import battleship.tournament.ranking.Matches;
import battleship.tournament.ranking.Sample;
import battleship.tournament.ranking.Standing;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tournament's results for programs to read. Fields are only ever added. */
public record TournamentJson(
        int version,
        long seed,
        int games,
        int size,
        List<Integer> fleet,
        boolean shipsMayTouch,
        String sandbox,
        @Nullable Double goal,
        List<BotJson> bots,
        @Nullable List<PairJson> pairs) {
    private static final int VERSION = 1;

    /** The figures of a bot without a rank are null, so that every bot has the same fields. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    record BotJson(
            String name,
            boolean builtIn,
            @Nullable Integer rank,
            @Nullable Double meanShots,
            @Nullable Double margin,
            @Nullable Double medianShots,
            long forfeits,
            List<String> tooCloseTo,
            @Nullable Double fleetShots,
            @Nullable Double fleetMargin,
            @Nullable Double score,
            Verdict worst,
            @Nullable String review,
            @Nullable String choice,
            List<FindingJson> findings) {}

    record FindingJson(
            String kind,
            String code,
            long count,
            String text,
            @Nullable Integer game,
            @Nullable Integer shot,
            List<String> dialogue,
            List<String> log) {}

    record PairJson(String a, String b, long wins, long draws, long losses) {}

    public static void write(TournamentResult result, OutputStream out) throws IOException {
        JsonGenerator json = JsonFiles.start(out);
        GameRules rules = result.plan().rules();
        json.writePOJO(new TournamentJson(
                VERSION,
                result.plan().seed().value(),
                result.plan().games(),
                rules.size(),
                rules.lengths(),
                rules.shipsMayTouch(),
                result.sandbox(),
                result.goal().map(Goal::allPoints).orElse(null),
                botsOf(result),
                result.plan().headToHead() ? pairs(result.ranking().standings()) : null));
        JsonFiles.end(json);
    }

    /** By rank, and then those that have none. */
    static List<BotJson> botsOf(TournamentResult result) {
        return Stream.concat(
                        result.ranking().standings().stream().map(one -> ranked(one, result)),
                        result.ranking().unranked().stream().map(TournamentJson::unranked))
                .toList();
    }

    private static BotJson ranked(Standing standing, TournamentResult result) {
        BotResults bot = standing.bot();
        return new BotJson(
                bot.name(),
                bot.entrant().isBuiltIn(),
                standing.rank(),
                bot.shots().mean(),
                orNull(bot.shots().margin()),
                bot.shots().median(),
                standing.forfeits(),
                standing.closeTo().stream().map(BotResults::name).toList(),
                bot.fleetShots().map(Sample::mean).orElse(null),
                bot.fleetShots().map(shots -> orNull(shots.margin())).orElse(null),
                result.scoreOf(bot).map(Score::percent).orElse(null),
                bot.worstVerdict(),
                null,
                bot.entrant().choice().isEmpty() ? null : bot.entrant().choice(),
                standing.findings().stream().map(TournamentJson::finding).toList());
    }

    private static BotJson unranked(BotResults bot) {
        String review = bot.unjudged().orElseThrow().message();
        return new BotJson(
                bot.name(),
                false,
                null,
                null,
                null,
                null,
                0,
                List.of(),
                null,
                null,
                null,
                bot.worstVerdict(),
                review,
                null,
                List.of());
    }

    private static FindingJson finding(BotFinding finding) {
        BotFinding.Example example = finding.example();
        return new FindingJson(
                finding.kind(),
                finding.code(),
                finding.count(),
                finding.text(),
                example == null ? null : example.number(),
                example == null || finding.isForfeit() ? null : example.shot(),
                finding.dialogue(),
                finding.log());
    }

    private static List<PairJson> pairs(List<Standing> standings) {
        List<PairJson> pairs = new ArrayList<>();
        for (int better = 0; better < standings.size(); better++) {
            BotResults a = standings.get(better).bot();
            for (Standing b : standings.subList(better + 1, standings.size())) {
                Matches matches = a.against(b.bot());
                pairs.add(new PairJson(a.name(), b.bot().name(), matches.wins(), matches.draws(), matches.losses()));
            }
        }
        return pairs;
    }

    private static @Nullable Double orNull(OptionalDouble value) {
        return value.isPresent() ? value.getAsDouble() : null;
    }
}
