package battleship.report.console;

import battleship.grade.verdict.Judgement;
import battleship.io.console.Colour;
import battleship.io.console.Console;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.report.RankingTable;
import battleship.tournament.TournamentResult;
import battleship.tournament.coach.BotFinding;
import battleship.tournament.ranking.BotResults;
import battleship.tournament.ranking.Standing;
import java.util.List;
import java.util.stream.Stream;

/** A tournament on the screen: the findings, the ranking, and what is left for the teacher. Of a class, only forfeits are told. */
public record TournamentText(Console console, boolean isClass) {
    public void print(TournamentResult result) {
        result.ranking().standings().forEach(this::printFindings);
        SummaryText.section(
                console,
                "Programs chosen",
                result.students().stream()
                        .filter(bot -> !bot.entrant().choice().isEmpty())
                        .map(bot -> bot.name() + ": " + bot.entrant().choice()));
        printTable(RankingTable.of(result));
        console.printLine(RankingTable.describe(result.plan()) + " (seed "
                + result.plan().seed().value() + ", sandbox: " + result.sandbox() + ")");
        List<BotResults> unranked = result.ranking().unranked();
        if (!unranked.isEmpty()) {
            console.printLine("");
            console.printLine(
                    Colour.YELLOW,
                    Messages.count(unranked.size(), "bot")
                            + (unranked.size() == 1 ? " needs a look, and has" : " need a look, and have")
                            + " no rank");
            for (BotResults bot : unranked) {
                Judgement reason = bot.unjudged().orElseThrow();
                console.printLine(Escaper.of(bot.name() + ": " + reason.verdict() + ": " + reason.message()));
                reason.log().lines().forEach(line -> console.printLine("    " + Escaper.of(line)));
            }
        }
    }

    private void printFindings(Standing standing) {
        List<BotFinding> findings = standing.findings().stream()
                .filter(finding -> finding.isForfeit() || !isClass)
                .toList();
        if (findings.isEmpty()) {
            return;
        }
        console.printLine(Colour.BOLD, Escaper.of(standing.bot().name()));
        for (BotFinding finding : findings) {
            FindingsText.printOne(
                    console,
                    finding.kind(),
                    finding.text(),
                    Stream.concat(
                                    finding.dialogue().stream(),
                                    finding.log().stream().map(line -> console.paint(Colour.FAINT, "| ") + line))
                            .toList());
        }
        console.printLine("");
    }

    private void printTable(RankingTable table) {
        Table<RankingTable.Row> lines = new Table<>(table.rows());
        for (int i = 0; i < table.columns().size(); i++) {
            int index = i;
            RankingTable.Column column = table.columns().get(index);
            if (column.isNumber()) {
                lines.numbers(column.heading(), row -> row.cells().get(index));
            } else {
                lines.text(column.heading(), row -> row.cells().get(index));
            }
        }
        lines.print(console, RankingTable.Row::builtIn);
        table.notes().forEach(console::printLine);
    }
}
