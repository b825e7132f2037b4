package battleship.cli.flags;

import battleship.io.console.Console;
import battleship.io.file.AtomicFile;
import battleship.io.file.WriteFailures;
import battleship.program.language.LanguageTable;
import battleship.program.submission.Submissions;
import battleship.report.Mark;
import battleship.report.ReportKind;
import battleship.report.console.TournamentText;
import battleship.report.feedback.FeedbackDestination;
import battleship.report.file.TournamentCsv;
import battleship.report.file.TournamentJson;
import battleship.report.gradebook.GradebookFile;
import battleship.report.html.TournamentPage;
import battleship.tournament.TournamentResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that ask for a tournament's reports, and the files that they open. */
public final class TournamentReports {
    @Option(names = "--html", paramLabel = "FILE", description = "Write the league page, with charts and replays.")
    private @Nullable Path html;

    @Option(names = "--json", paramLabel = "FILE", description = "Write the ranking and the findings as JSON.")
    private @Nullable Path json;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the ranking as CSV, a row a bot.")
    private @Nullable Path csv;

    @Mixin
    private FeedbackFlag feedback = new FeedbackFlag();

    @Mixin
    public GradebookFlags gradebook = new GradebookFlags();

    /** Opens the files, and returns what writes them and the screen. There is a {@code download} if it is a class. */
    public IOConsumer<TournamentResult> open(
            ReportFiles files, Submissions programs, LanguageTable languages, Optional<Path> download, Console console)
            throws IOException {
        Optional<AtomicFile> jsonFile = files.open(json, ReportKind.TOURNAMENT_JSON);
        Optional<AtomicFile> csvFile = files.open(csv, ReportKind.TOURNAMENT_CSV);
        Optional<AtomicFile> league = files.open(html, ReportKind.PAGE);
        Optional<GradebookFile> sheet = gradebook.open(files, programs.students(), Optional.empty(), false, console);
        Optional<FeedbackDestination> destination = feedback.open(files, programs, languages, download);
        return result -> {
            List<Mark> marks = result.students().stream()
                    .map(bot -> new Mark(
                            bot.entrant().student(), result.scoreOf(bot), bot.worstVerdict(), result.remarksFor(bot)))
                    .toList();
            WriteFailures.afterAll(
                    () -> ReportFiles.finish(jsonFile, out -> TournamentJson.write(result, out)),
                    () -> ReportFiles.finish(csvFile, out -> TournamentCsv.write(result, out)),
                    () -> ReportFiles.finish(league, out -> TournamentPage.writeLeague(result, out)),
                    () -> ifPresent(sheet, file -> file.write(marks)),
                    () -> ifPresent(
                            destination,
                            all -> all.write(
                                    result.students().stream().map(bot -> TournamentPage.feedbackFor(result, bot)))),
                    () -> {
                        new TournamentText(console, download.isPresent()).print(result);
                        sheet.ifPresent(file -> file.printRemarks(marks));
                        feedback.printRemarks(console);
                    });
        };
    }

    private static <T> void ifPresent(Optional<T> report, IOConsumer<T> write) throws IOException {
        if (report.isPresent()) {
            write.accept(report.get());
        }
    }

    /** What an interruption means for the feedback. */
    public Stream<String> progress() {
        return feedback.progress();
    }
}
