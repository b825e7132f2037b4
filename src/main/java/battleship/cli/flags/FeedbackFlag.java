package battleship.cli.flags;

import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.program.download.ReturnNames;
import battleship.program.language.LanguageTable;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submissions;
import battleship.report.ReportKind;
import battleship.report.feedback.FeedbackArchive;
import battleship.report.feedback.FeedbackDestination;
import battleship.report.feedback.FeedbackFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that asks for each student's feedback. */
public final class FeedbackFlag {
    @Option(
            names = "--feedback",
            paramLabel = "PATH",
            description =
                    "Write each student's own feedback: as web pages in a folder, or as a .zip to upload to the platform.")
    private @Nullable Path path;

    private final List<String> warnings = new ArrayList<>();
    private volatile Optional<FeedbackDestination> opened = Optional.empty();

    public boolean isGiven() {
        return path != null;
    }

    /** Empty if none was asked for. Call it once the other reports are open. There is a {@code download} if it is a class. */
    public Optional<FeedbackDestination> open(
            ReportFiles files, Submissions programs, LanguageTable languages, Optional<Path> download)
            throws IOException {
        if (path == null) {
            return Optional.empty();
        }
        if (programs.students().isEmpty()) {
            throw new UserException(files.prefix() + "--feedback needs --submissions or --program");
        }
        boolean isArchive = path.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && !Files.isDirectory(path);
        if (download.isPresent() && ReportFiles.isInside(path, download.get())) {
            throw new UserException(path + ": is among the submissions, and would be taken for one; choose a "
                    + (isArchive ? "file" : "folder") + " outside " + download.get());
        }
        opened = Optional.of(
                isArchive
                        ? archive(path, files, programs, languages)
                        : folder(path, files, programs.students(), download.isPresent()));
        return opened;
    }

    /** What an interruption means for the feedback. */
    public Stream<String> progress() {
        return opened.flatMap(FeedbackDestination::progress).stream();
    }

    /** What to say of it in the end. */
    public void printRemarks(Console console) {
        warnings.forEach(console::printError);
        opened.ifPresent(destination -> destination.remarks().forEach(console::printError));
    }

    private static FeedbackDestination archive(
            Path path, ReportFiles files, Submissions programs, LanguageTable languages) throws IOException {
        Platform platform = programs.students().stream()
                .map(Student::platform)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        if (!ReturnNames.takesAnArchive(platform)) {
            String why = platform == Platform.NONE
                    ? "these programs are no course platform's download"
                    : platform.label() + " takes no archive of feedback";
            throw new UserException(path + ": " + why + "; give --feedback a folder, for a page for each student");
        }
        return new FeedbackArchive(
                files.open(path, ReportKind.FEEDBACK_ARCHIVE).orElseThrow(),
                platform,
                programs.submissions(),
                languages);
    }

    private FeedbackDestination folder(Path folder, ReportFiles files, List<Student> students, boolean isClass)
            throws IOException {
        FeedbackFolder pages = new FeedbackFolder(folder, students);
        files.claim(folder, ReportKind.PAGE);
        for (Student student : students) {
            files.claim(pages.pageOf(student), ReportKind.PAGE);
        }
        pages.open(files.paths());
        files.paths().stream()
                .filter(report -> isClass && ReportFiles.isInside(report, folder))
                .forEach(report -> warnings.add(report
                        + ": warning: shows the whole class, and is inside the feedback folder; do not hand it out"));
        return pages;
    }
}
