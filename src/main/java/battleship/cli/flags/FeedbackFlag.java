package battleship.cli.flags;

import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.program.submission.Student;
import battleship.report.ReportKind;
import battleship.report.html.FeedbackFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that asks for a page for each student. */
public final class FeedbackFlag {
    private static final int MOST_NAMED = 50;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Write a web page for each student, with their results alone.")
    private @Nullable Path folder;

    public boolean isGiven() {
        return folder != null;
    }

    /** What an interruption means when so many of the students' pages are written. */
    public String progress(int written, int students) {
        return folder + ": " + written + " of " + Messages.count(students, "page")
                + " written; any others there are as they were.";
    }

    /** Empty if no pages were asked for. Call it once the other reports are open. There is a {@code download} if it is a class. */
    public Optional<FeedbackFolder> open(ReportFiles files, List<Student> students, Optional<Path> download)
            throws IOException {
        if (folder == null) {
            return Optional.empty();
        }
        if (students.isEmpty()) {
            throw new UserException(files.prefix() + "--feedback needs --submissions or --program");
        }
        if (download.isPresent() && ReportFiles.isInside(folder, download.get())) {
            throw new UserException(
                    folder + ": is among the submissions, and would be taken for one; choose a folder outside "
                            + download.get());
        }
        FeedbackFolder pages = new FeedbackFolder(folder, students);
        files.claim(folder, ReportKind.PAGE);
        for (Student student : students) {
            files.claim(pages.pageOf(student), ReportKind.PAGE);
        }
        return Optional.of(pages);
    }

    /** What to say of the folder in the end. */
    public static List<String> warnings(FeedbackFolder pages, ReportFiles files, boolean isClass) {
        List<Path> otherReports = files.paths();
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
