package battleship.cli;

import battleship.io.AtomicFile;
import battleship.io.UserException;
import battleship.report.Report;
import battleship.report.Reports;
import battleship.report.file.CsvReport;
import battleship.report.file.FileReport;
import battleship.report.file.GradescopeReport;
import battleship.report.file.JUnitReport;
import battleship.report.file.JsonReport;
import battleship.report.html.FeedbackPages;
import battleship.report.html.GradingPage;
import battleship.submission.Submissions;
import battleship.testcase.TestSuite;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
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

    boolean hasPage() {
        return html != null;
    }

    /** Adds the reports that were asked for. {@code classFolder} is null unless a class is graded. */
    void addTo(
            Reports reports,
            ReportFiles files,
            TestSuite suite,
            Optional<Submissions> programs,
            @Nullable Path classFolder)
            throws IOException {
        List<String> names = programs.map(Submissions::names).orElse(List.of());
        if (gradescope != null && names.size() > 1) {
            throw new UserException(
                    "battleship grade: --gradescope holds one student's results; use it with --program");
        }

        if (feedback != null) {
            claimFeedback(feedback, names, classFolder, files);
        }
        String tests = String.valueOf(ReportFiles.real(suite.named()).getFileName());
        add(json, JsonReport::new, reports, files);
        add(junit, JUnitReport::new, reports, files);
        add(csv, CsvReport::new, reports, files);
        add(gradescope, GradescopeReport::new, reports, files);
        add(html, out -> new GradingPage(out, tests, classFolder != null), reports, files);
        if (feedback != null) {
            reports.include(new FeedbackPages(feedback));
        }
    }

    private static void claimFeedback(Path folder, List<String> names, @Nullable Path classFolder, ReportFiles files)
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
        files.claim(folder);
        for (String name : names) {
            files.claim(FeedbackPages.pageOf(name, folder));
        }
    }

    private static void add(
            @Nullable Path path, IOFunction<OutputStream, Report> layout, Reports reports, ReportFiles files)
            throws IOException {
        Optional<AtomicFile> file = files.open(path);
        if (file.isPresent()) {
            reports.include(new FileReport(file.get(), layout));
        }
    }
}
