package battleship.cli;

import battleship.io.Console;
import battleship.io.UserException;
import battleship.report.Report;
import battleship.report.ReportKind;
import battleship.report.Reports;
import battleship.report.gradebook.PlainGradebook;
import battleship.report.gradebook.PointScale;
import battleship.report.gradebook.Roster;
import battleship.report.gradebook.RosterGradebook;
import battleship.score.Score;
import battleship.score.TestGroup;
import battleship.submission.Student;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that ask for a gradebook. */
final class GradebookFlags {
    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Write each student's points: into the --roster, or as a plain sheet.")
    private @Nullable Path gradebook;

    @Option(names = "--roster", paramLabel = "FILE", description = "The sheet that the course platform exported.")
    private @Nullable Path roster;

    @Option(
            names = "--column",
            paramLabel = "HEADER",
            description = "The roster's column to fill in: its header, or a part of it.")
    private @Nullable String column;

    @Option(
            names = "--points",
            paramLabel = "N",
            converter = Quantities.Points.class,
            description = "The points for passing every case (default: the package's, or 100).")
    private @Nullable BigDecimal points;

    /** The file that is read. */
    Optional<Path> roster() {
        return Optional.ofNullable(roster);
    }

    /** Adds the gradebook if one was asked for, and returns what to say of it after the summary. */
    Optional<Report> addTo(
            Reports reports, ReportFiles files, List<Student> students, Optional<TestGroup> stated, Console console)
            throws IOException {
        if (gradebook == null && (roster != null || column != null || points != null)) {
            throw new UserException(
                    "battleship grade: --roster, --column and --points need --gradebook FILE to write to");
        }
        if (column != null && roster == null) {
            throw new UserException("battleship grade: --column needs --roster, the sheet that has the column");
        }
        if (gradebook == null) {
            return Optional.empty();
        }
        if (students.isEmpty()) {
            throw new UserException("battleship grade: --gradebook needs --submissions or --program");
        }
        PointScale scale = new PointScale(
                points != null
                        ? points
                        : Score.of(0, stated.map(TestGroup::maximum).orElse(100.0))
                                .maximum());
        if (roster == null) {
            files.addTo(reports, gradebook, ReportKind.PLAIN_GRADEBOOK, out -> new PlainGradebook(out, scale));
            return Optional.empty();
        }
        RosterGradebook filled = new RosterGradebook(new Roster(roster, column), students, scale);
        files.reserve(roster);
        files.addTo(reports, gradebook, ReportKind.copyOf(roster), filled::sheet);
        Path file = gradebook;
        return Optional.of(summary -> {
            if (files.isWritten(file)) {
                filled.remarks(file, console).finish(summary);
            }
        });
    }
}
