package battleship.report.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.tournament.TournamentResult;
import battleship.tournament.ranking.Matches;
import battleship.tournament.ranking.Standing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** A tournament's ranking for a spreadsheet, a row a bot. A figure that a bot lacks is empty. */
public final class TournamentCsv {
    private static final String HEADER =
            "rank,name,built_in,mean_shots,margin,median_shots,forfeits,wins,draws,losses,fleet_shots,score,worst";

    private TournamentCsv() {}

    public static void write(TournamentResult result, OutputStream out) throws IOException {
        StringBuilder text = new StringBuilder(HEADER).append("\r\n");
        List<Standing> standings = result.ranking().standings();
        List<TournamentJson.BotJson> bots = TournamentJson.botsOf(result);
        for (int row = 0; row < bots.size(); row++) {
            TournamentJson.BotJson bot = bots.get(row);
            Optional<Matches> matches = result.plan().headToHead() && row < standings.size()
                    ? Optional.of(standings.get(row).matches())
                    : Optional.empty();
            CSVFormat.RFC4180.printRecord(
                    text,
                    Objects.toString(bot.rank(), ""),
                    CsvReport.asText(bot.name()),
                    bot.builtIn(),
                    decimal(bot.meanShots()),
                    decimal(bot.margin()),
                    decimal(bot.medianShots()),
                    bot.forfeits(),
                    matches.map(Matches::wins).orElse(null),
                    matches.map(Matches::draws).orElse(null),
                    matches.map(Matches::losses).orElse(null),
                    decimal(bot.fleetShots()),
                    decimal(bot.score()),
                    bot.worst());
        }
        out.write(text.toString().getBytes(UTF_8));
    }

    private static String decimal(@Nullable Double value) {
        return value == null ? "" : JsonFiles.plain(value);
    }
}
