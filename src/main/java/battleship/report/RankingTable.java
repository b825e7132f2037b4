package battleship.report;

import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.tournament.TournamentPlan;
import battleship.tournament.TournamentResult;
import battleship.tournament.board.GameRules;
import battleship.tournament.ranking.Ranking;
import battleship.tournament.ranking.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The ranking as cells of text, which are the same on the screen and on a page. */
public record RankingTable(List<Column> columns, List<Row> rows, List<String> notes) {
    public record Column(String heading, boolean isNumber) {}

    public record Row(boolean builtIn, List<String> cells) {}

    private record Source(Column column, Function<Standing, String> cell) {}

    public static RankingTable of(TournamentResult result) {
        Ranking ranking = result.ranking();
        List<Source> sources = new ArrayList<>(List.of(
                number("Rank", one -> Integer.toString(one.rank())),
                text(
                        "Bot",
                        one -> Escaper.of(one.bot().name())
                                + (one.bot().entrant().isBuiltIn() ? " (built in)" : "")),
                number(
                        "Mean shots",
                        one -> withMargin(
                                one.bot().shots().mean(), one.bot().shots().margin())),
                number("Median", one -> Messages.figure(one.bot().shots().median())),
                number("Forfeits", one -> Messages.number(one.forfeits()))));
        List<String> notes = new ArrayList<>();
        if (result.plan().games() > 1) {
            notes.add("Fewer shots are better. After each mean stands its 95% margin.");
        }
        if (ranking.standings().stream().anyMatch(one -> !one.closeTo().isEmpty())) {
            sources.add(text("Too close to", one -> inRuns(ranking.ranksCloseTo(one))));
            notes.add("'Too close to' gives the ranks of the bots that these games cannot tell from this one.");
        }
        if (result.plan().headToHead()) {
            sources.add(number("Won", one -> Messages.number(one.matches().wins())));
            sources.add(number("Drawn", one -> Messages.number(one.matches().draws())));
            sources.add(number("Lost", one -> Messages.number(one.matches().losses())));
            sources.add(number(
                    "Its fleets",
                    one -> one.bot()
                            .fleetShots()
                            .map(shots -> withMargin(shots.mean(), shots.margin()))
                            .orElse("-")));
            notes.add(
                    "'Its fleets' gives the shots that density needs to sink the bot's fleets, where more are better.");
            notes.add("'Forfeits' counts more than the games of the ranking, such as fleets that were not placed.");
        }
        result.goal().ifPresent(goal -> {
            sources.add(number(
                    "Score",
                    one -> result.scoreOf(one.bot())
                            .map(score -> String.format(Locale.ROOT, "%.1f%%", score.percent()))
                            .orElse("-")));
            notes.add(String.format(
                    Locale.ROOT,
                    "The score rises evenly from 0%% at a mean of %.2f shots to 100%% at %.2f.",
                    goal.noPoints(),
                    goal.allPoints()));
        });
        return new RankingTable(
                sources.stream().map(Source::column).toList(),
                ranking.standings().stream()
                        .map(one -> new Row(
                                one.bot().entrant().isBuiltIn(),
                                sources.stream()
                                        .map(source -> source.cell().apply(one))
                                        .toList()))
                        .toList(),
                notes);
    }

    /** "1,000 games for each bot, on a board of 10 by 10 with ships of 5, 4, 3, 3, 2". */
    public static String describe(TournamentPlan plan) {
        GameRules rules = plan.rules();
        return Messages.count(plan.games(), "game") + " for each bot" + (plan.headToHead() ? " and each pair" : "")
                + ", on a board of "
                + rules.size() + " by " + rules.size() + " with ships of "
                + rules.lengths().stream().map(String::valueOf).collect(Collectors.joining(", "))
                + (rules.shipsMayTouch() ? "" : " that may not touch");
    }

    private static Source number(String heading, Function<Standing, String> cell) {
        return new Source(new Column(heading, true), cell);
    }

    private static Source text(String heading, Function<Standing, String> cell) {
        return new Source(new Column(heading, false), cell);
    }

    private static String withMargin(double mean, OptionalDouble margin) {
        return String.format(Locale.ROOT, "%.2f", mean)
                + (margin.isEmpty() ? "" : String.format(Locale.ROOT, " ± %.2f", margin.getAsDouble()));
    }

    /** "1, 3-5". */
    private static String inRuns(List<Integer> ranks) {
        List<String> runs = new ArrayList<>();
        for (int first = 0, last = 0; first < ranks.size(); first = ++last) {
            while (last + 1 < ranks.size() && ranks.get(last + 1) == ranks.get(last) + 1) {
                last++;
            }
            runs.add(ranks.get(first) + (last > first ? "-" + ranks.get(last) : ""));
        }
        return String.join(", ", runs);
    }
}
