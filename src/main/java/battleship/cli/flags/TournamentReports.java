package battleship.cli.flags;

import battleship.io.console.Console;
import battleship.io.file.AtomicFile;
import battleship.io.file.WriteFailures;
import battleship.program.submission.Student;
import battleship.report.Mark;
import battleship.report.ReportKind;
import battleship.report.console.TournamentText;
import battleship.report.file.TournamentCsv;
import battleship.report.file.TournamentJson;
import battleship.report.gradebook.GradebookFile;
import battleship.report.html.BotPages;
import battleship.report.html.FeedbackFolder;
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

    private volatile Optional<BotPages> pages = Optional.empty();

    /** Opens the files, and returns what writes them and the screen. There is a {@code download} if it is a class. */
    public IOConsumer<TournamentResult> open(
            ReportFiles files, List<Student> students, Optional<Path> download, Console console) throws IOException {
        Optional<AtomicFile> jsonFile = files.open(json, ReportKind.TOURNAMENT_JSON);
        Optional<AtomicFile> csvFile = files.open(csv, ReportKind.TOURNAMENT_CSV);
        Optional<AtomicFile> league = files.open(html, ReportKind.PAGE);
        Optional<GradebookFile> sheet = gradebook.open(files, students, Optional.empty(), console);
        Optional<FeedbackFolder> folder = feedback.open(files, students, download);
        List<String> warnings = folder.map(one -> FeedbackFlag.warnings(one, files, download.isPresent()))
                .orElse(List.of());
        pages = folder.map(BotPages::new);
        return result -> {
            List<Mark> marks = result.students().stream()
                    .map(bot -> new Mark(bot.entrant().student(), result.scoreOf(bot), bot.worstVerdict()))
                    .toList();
            WriteFailures.afterAll(
                    () -> ReportFiles.finish(jsonFile, out -> TournamentJson.write(result, out)),
                    () -> ReportFiles.finish(csvFile, out -> TournamentCsv.write(result, out)),
                    () -> ReportFiles.finish(league, out -> TournamentPage.writeLeague(result, out)),
                    () -> ifPresent(sheet, file -> file.write(marks)),
                    () -> ifPresent(pages, all -> all.write(result)),
                    () -> {
                        warnings.forEach(console::printError);
                        new TournamentText(console, download.isPresent()).print(result);
                        sheet.ifPresent(file -> file.printRemarks(marks));
                    });
        };
    }

    private static <T> void ifPresent(Optional<T> report, IOConsumer<T> write) throws IOException {
        if (report.isPresent()) {
            write.accept(report.get());
        }
    }

    /** What an interruption means for the pages of this many students. */
    public Stream<String> progress(int students) {
        return pages.stream().map(some -> feedback.progress(some.written(), students));
    }
}
