package battleship.cli.flags;

import battleship.grade.Grader;
import battleship.io.error.UserException;
import battleship.report.ReportKind;
import battleship.report.Reports;
import battleship.report.StudentView;
import battleship.report.file.CsvReport;
import battleship.report.file.GradescopeReport;
import battleship.report.file.JUnitReport;
import battleship.report.file.JsonReport;
import battleship.report.html.GradingPage;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that ask for report files. */
public final class ReportFlags {

    @Option(names = "--html", paramLabel = "FILE", description = "Write one web page, with a replay of each failure.")
    private @Nullable Path html;

    @Option(names = "--json", paramLabel = "FILE", description = "Write every result as JSON.")
    private @Nullable Path json;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write JUnit XML, for CI.")
    private @Nullable Path junit;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write every verdict as CSV, a row a student.")
    private @Nullable Path csv;

    @Option(names = "--gradescope", paramLabel = "FILE", description = "Write Gradescope's results.json.")
    private @Nullable Path gradescope;

    public boolean hasPage() {
        return html != null;
    }

    public boolean hasGradescope() {
        return gradescope != null;
    }

    /** Adds the reports that were asked for. */
    public void addTo(
            Reports reports,
            ReportFiles files,
            Grader grader,
            StudentView view,
            int students,
            boolean isClass,
            Optional<BigDecimal> points)
            throws IOException {
        if (gradescope != null && students > 1) {
            throw new UserException(
                    "battleship grade: --gradescope holds one student's results; use it with --program");
        }
        String tests = String.valueOf(ReportFiles.real(grader.suite().named()).getFileName());
        files.addTo(reports, json, ReportKind.JSON, JsonReport::new);
        files.addTo(reports, junit, ReportKind.JUNIT, JUnitReport::new);
        files.addTo(reports, csv, ReportKind.CSV, CsvReport::new);
        files.addTo(
                reports,
                gradescope,
                ReportKind.GRADESCOPE,
                out -> new GradescopeReport(
                        out, view, grader.limitsAndPoints().points().isPresent(), points));
        files.addTo(reports, html, ReportKind.PAGE, out -> new GradingPage(out, tests, isClass));
    }
}
