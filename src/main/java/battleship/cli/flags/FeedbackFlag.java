package battleship.cli.flags;

import battleship.game.exercise.ExerciseFile;
import battleship.grade.Grader;
import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.program.language.ShellWords;
import battleship.program.submission.Student;
import battleship.report.ReportKind;
import battleship.report.Reports;
import battleship.report.StudentView;
import battleship.report.html.FeedbackFolder;
import battleship.report.html.FeedbackPages;
import battleship.report.html.RerunCommands;
import battleship.suite.problem.Packages;
import battleship.suite.testcase.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags that ask for pages to hand out, and say what students may see. */
public final class FeedbackFlag {
    private static final int MOST_NAMED = 50;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Write a web page for each student, with their results alone.")
    private @Nullable Path folder;

    @Option(
            names = "--hide-secret",
            negatable = true,
            description = "Show students only the verdict of a secret case (the default), or all of it.")
    private @Nullable Boolean hideSecret;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec grade;

    private volatile @Nullable FeedbackPages opened;

    public boolean isGiven() {
        return folder != null;
    }

    /** No case is looked at unless a report for students is {@code wanted}. */
    public StudentView view(Packages packages, boolean wanted, Console console) {
        boolean insists = Objects.equals(hideSecret, true);
        Set<TestCase> secretCases = wanted || insists ? packages.secretCases() : Set.of();
        if (insists && secretCases.isEmpty()) {
            console.printError(
                    "warning: --hide-secret hides nothing, as no case is secret; those in data/secret would be");
        }
        return new StudentView(wanted ? secretCases : Set.of(), !Objects.equals(hideSecret, false));
    }

    /** What an interruption means for the pages of this many students. */
    public List<String> progress(int students) {
        FeedbackPages pages = opened;
        return pages == null
                ? List.of()
                : List.of(folder + ": " + pages.written() + " of " + Messages.count(students, "page")
                        + " written; any others there are as they were.");
    }

    /** Adds the pages if they were asked for, once the other reports are open. {@code download} is null unless a class is graded. */
    public void addTo(
            Reports reports,
            ReportFiles files,
            Grader grader,
            StudentView view,
            List<Student> students,
            @Nullable Path download)
            throws IOException {
        Console console = grader.console();

        if (folder == null) {
            return;
        }
        if (students.isEmpty()) {
            throw new UserException("battleship grade: --feedback needs --submissions or --program");
        }
        if (download != null && ReportFiles.isInside(folder, download)) {
            throw new UserException(folder
                    + ": is among the submissions, and would be taken for one; choose a folder outside " + download);
        }
        FeedbackFolder pages = new FeedbackFolder(folder, students);
        files.claim(folder, ReportKind.PAGE);
        for (Student student : students) {
            files.claim(pages.pageOf(student), ReportKind.PAGE);
        }
        FeedbackPages report = new FeedbackPages(pages, rerunCommands(grader), view);
        opened = report;
        reports.include(report);
        List<String> warnings = warnings(pages, files.paths(), download != null);
        reports.include(summary -> warnings.forEach(console::printError));
    }

    private RerunCommands rerunCommands(Grader grader) {
        Map<String, String> typed = new HashMap<>();
        grader.limitsAndPoints().given().forEach((limit, value) -> typed.put(limit.flag(), limit.asTyped(value)));
        grader.packages().variants().forEach(file -> typed.put("--exercise", ExerciseFile.NAME));
        for (OptionSpec option : Objects.requireNonNull(grade).options()) {
            option.originalStringValues().forEach(value -> typed.put(option.longestName(), value));
        }
        // Jutge.org's extension brings its compiler flags with it.
        return new RerunCommands(grader.suite().isJutges() ? "case.inp" : "case.in", typed, ShellWords::quoted);
    }

    private static List<String> warnings(FeedbackFolder pages, List<Path> otherReports, boolean isClass) {
        List<String> warnings = new ArrayList<>();
        for (Path report : otherReports) {
            if (isClass && ReportFiles.isInside(report, pages.path())) {
                warnings.add(report
                        + ": warning: shows the whole class, and is inside the feedback folder; do not hand it out");
            }
        }
        List<Path> written = otherReports.stream().map(ReportFiles::real).toList();
        List<String> stale = pages.stalePages().stream()
                .filter(page -> !written.contains(ReportFiles.real(page)))
                .map(page -> String.valueOf(page.getFileName()))
                .toList();
        if (!stale.isEmpty()) {
            warnings.add(pages.path() + ": warning: also holds " + Messages.count(stale.size(), "page")
                    + " that this run did not write: " + Messages.list(stale, MOST_NAMED));
        }
        return warnings;
    }
}
