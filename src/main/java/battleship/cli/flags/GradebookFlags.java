package battleship.cli.flags;

import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.program.submission.Student;
import battleship.report.PointScale;
import battleship.report.ReportKind;
import battleship.report.gradebook.GradebookFile;
import battleship.report.gradebook.PlainGradebook;
import battleship.report.gradebook.PointsColumn;
import battleship.report.gradebook.Roster;
import battleship.report.gradebook.RosterGradebook;
import battleship.suite.score.Score;
import battleship.suite.score.TestGroup;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that ask for a gradebook. */
public final class GradebookFlags {
    private static final Pattern WORKBOOK = Pattern.compile("(?is).*\\.(?:xls[xmb]?|ods|numbers)");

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
            description = "The roster's column to fill in: its header, or whole words of it.")
    private @Nullable String column;

    @Option(
            names = "--points",
            paramLabel = "N",
            converter = Quantities.Points.class,
            description = "The points for passing every case (default: the column's maximum, the package's, or 100).")
    private @Nullable BigDecimal points;

    @Option(
            names = "--replace-marks",
            description = "Replace the numbers that the column has already. Excused and locked cells stay.")
    private boolean replaceMarks;

    public Optional<BigDecimal> points() {
        return Optional.ofNullable(points);
    }

    /** A roster may have a column for feedback. */
    public boolean hasRoster() {
        return roster != null;
    }

    public boolean isGiven() {
        return gradebook != null;
    }

    /** Empty if none was asked for. The {@code stated} points are a package's. Another report may {@code usePoints} too. */
    public Optional<GradebookFile> open(
            ReportFiles files, List<Student> students, Optional<TestGroup> stated, boolean usePoints, Console console)
            throws IOException {
        if (gradebook == null && (roster != null || column != null || (points != null && !usePoints))) {
            throw new UserException(
                    files.prefix() + "--roster, --column and --points need --gradebook FILE to write to");
        }
        if (column != null && roster == null) {
            throw new UserException(files.prefix() + "--column needs --roster, the sheet that has the column");
        }
        if (replaceMarks && roster == null) {
            throw new UserException(files.prefix() + "--replace-marks needs --roster, the sheet that has the marks");
        }
        if (gradebook == null) {
            return Optional.empty();
        }
        // Blackboard exports text under the name .xls, and takes it back so.
        if (WORKBOOK.matcher(gradebook.toString()).matches()
                && !(isXls(gradebook) && roster != null && isXls(roster))) {
            throw new UserException(gradebook + ": a gradebook is written as text, not as a workbook; name it .csv");
        }
        if (students.isEmpty()) {
            throw new UserException(files.prefix() + "--gradebook needs --submissions or --program");
        }
        BigDecimal ofPackage =
                Score.of(0, stated.map(TestGroup::maximum).orElse(100.0)).maximum();
        if (roster == null) {
            PointScale scale = new PointScale(points != null ? points : ofPackage);
            return files.open(gradebook, ReportKind.PLAIN_GRADEBOOK)
                    .map(file -> new GradebookFile(
                            file, new PlainGradebook(scale)::sheet, marks -> {}, console::printError));
        }
        PointsColumn target = new PointsColumn(new Roster(roster), column);
        PointScale scale =
                new PointScale(points != null ? points : target.defaultPoints().orElse(ofPackage));
        RosterGradebook filled = new RosterGradebook(target, students, scale, replaceMarks);
        files.reserve(roster);
        return files.open(gradebook, ReportKind.copyOf(roster))
                .map(file -> new GradebookFile(
                        file,
                        filled::sheet,
                        marks -> filled.printRemarks(file.named(), marks, console),
                        console::printError));
    }

    private static boolean isXls(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".xls");
    }
}
