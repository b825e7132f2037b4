package battleship.cli;

import battleship.cases.Refusal;
import battleship.cases.Suite;
import battleship.report.CsvReport;
import battleship.report.FileReport;
import battleship.report.GradescopeReport;
import battleship.report.JUnitReport;
import battleship.report.JsonReport;
import battleship.report.Reports;
import battleship.report.html.Feedback;
import battleship.report.html.GradingPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that ask for report files. */
final class ReportOptions {

    @Option(names = "--html", paramLabel = "FILE", description = "Write one web page, with a replay of each failure.")
    private @Nullable Path html;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Write a web page for each student, with their results alone.")
    private @Nullable Path feedback;

    @Option(names = "--json", paramLabel = "FILE", description = "Write every result as JSON.")
    private @Nullable Path json;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write JUnit XML, for CI.")
    private @Nullable Path junit;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a gradebook, a row a student.")
    private @Nullable Path csv;

    @Option(names = "--gradescope", paramLabel = "FILE", description = "Write Gradescope's results.json.")
    private @Nullable Path gradescope;

    private final ReportPaths paths = new ReportPaths("grade");

    void addTo(Reports reports, Suite suite, int programs, boolean isClass) throws IOException {
        if (feedback != null && programs == 0) {
            throw new Refusal("battleship grade: --feedback needs --submissions or --program");
        }
        if (gradescope != null && programs > 1) {
            throw new Refusal("battleship grade: --gradescope holds one student's results; use it with --program");
        }
        add(json, JsonReport::new, reports, suite);
        add(junit, JUnitReport::new, reports, suite);
        add(csv, CsvReport::new, reports, suite);
        add(gradescope, GradescopeReport::new, reports, suite);
        add(html, out -> new GradingPage(out, suite.named().toString(), isClass), reports, suite);
        if (feedback != null) {
            reports.include(new Feedback(feedback));
        }
    }

    private void add(@Nullable Path path, FileReport.Layout layout, Reports reports, Suite suite) throws IOException {
        if (path == null) {
            return;
        }
        paths.claim(path, List.of(suite));
        reports.include(new FileReport(path, layout));
    }
}
