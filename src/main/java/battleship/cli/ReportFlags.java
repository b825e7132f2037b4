package battleship.cli;

import battleship.io.UserException;
import battleship.report.CsvReport;
import battleship.report.FileReport;
import battleship.report.GradescopeReport;
import battleship.report.JUnitReport;
import battleship.report.JsonReport;
import battleship.report.Reports;
import battleship.report.html.FeedbackPages;
import battleship.report.html.GradingPage;
import battleship.submission.Submissions;
import battleship.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that ask for report files. */
final class ReportFlags {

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

    /** Adds the reports that were asked for. {@code classFolder} is null unless a class is graded. */
    void addTo(Reports reports, TestSuite suite, Optional<Submissions> programs, @Nullable Path classFolder)
            throws IOException {
        List<String> names = programs.map(Submissions::names).orElse(List.of());
        if (gradescope != null && names.size() > 1) {
            throw new UserException(
                    "battleship grade: --gradescope holds one student's results; use it with --program");
        }
        ReportPaths paths = new ReportPaths(
                "grade", List.of(suite), programs.map(Submissions::files).orElse(List.of()));
        if (feedback != null) {
            claimFeedback(feedback, names, classFolder, paths);
        }
        String tests = String.valueOf(ReportPaths.real(suite.named()).getFileName());
        add(json, JsonReport::new, reports, paths);
        add(junit, JUnitReport::new, reports, paths);
        add(csv, CsvReport::new, reports, paths);
        add(gradescope, GradescopeReport::new, reports, paths);
        add(html, out -> new GradingPage(out, tests, classFolder != null), reports, paths);
        if (feedback != null) {
            reports.include(new FeedbackPages(feedback));
        }
    }

    private static void claimFeedback(Path folder, List<String> names, @Nullable Path classFolder, ReportPaths paths)
            throws IOException {
        if (names.isEmpty()) {
            throw new UserException("battleship grade: --feedback needs --submissions or --program");
        }
        if (classFolder != null
                && folder.toAbsolutePath()
                        .normalize()
                        .startsWith(classFolder.toAbsolutePath().normalize())) {
            throw new UserException(folder
                    + ": is among the submissions, and would be taken for one; choose a folder outside " + classFolder);
        }
        paths.claim(folder);
        for (String name : names) {
            paths.claim(FeedbackPages.pageOf(name, folder));
        }
    }

    private static void add(@Nullable Path path, FileReport.Layout layout, Reports reports, ReportPaths paths)
            throws IOException {
        if (path != null) {
            paths.claim(path);
            reports.include(new FileReport(path, layout));
        }
    }
}
