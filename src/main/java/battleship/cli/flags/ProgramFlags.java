package battleship.cli.flags;

import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.program.download.Download;
import battleship.program.language.LanguageTable;
import battleship.program.submission.EntryPoint;
import battleship.program.submission.Platform;
import battleship.program.submission.Submission;
import battleship.program.submission.Submissions;
import battleship.suite.problem.kattis.ExampleSubmissions;
import battleship.suite.problem.model.ExampleSubmission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that name the programs: one, or those of a class. */
public final class ProgramFlags {
    @Option(
            names = "--program",
            paramLabel = "CMD",
            description = "One program: a command, or a source file, folder or archive.")
    private @Nullable String program;

    @Option(
            names = "--entry",
            paramLabel = "FILE",
            description = "Where --program starts, if its folder or archive holds several programs.")
    private @Nullable String entry;

    @Option(
            names = "--submissions",
            paramLabel = "DIR",
            description = "A class: a course platform's download, or one file or folder a student.")
    private @Nullable Path submissions;

    /**
     * What the flags name.
     *
     * @param examples empty unless they are a package's own submissions
     */
    public record Named(Submissions programs, Map<String, EntryPoint> entryPoints, List<ExampleSubmission> examples) {}

    public boolean isGiven() {
        return program != null || submissions != null;
    }

    /** Empty unless it is a class. */
    public Optional<Path> download() {
        return Optional.ofNullable(submissions);
    }

    /** Tells these programs from those of another command, even when their files change. */
    public String identity() {
        return submissions == null
                ? Path.of("").toAbsolutePath() + " " + program
                : submissions.toAbsolutePath().normalize().toString();
    }

    public void refuseConflicts(String command) throws UserException {
        if (entry != null && (program == null || !Files.exists(Path.of(program)))) {
            throw new UserException("battleship " + command + ": --entry needs --program with a folder or an archive");
        }
        if (program != null && submissions != null) {
            throw new UserException("battleship " + command + ": give --program or --submissions, not both");
        }
    }

    public Named read(LanguageTable languages, Console console) throws IOException {
        if (submissions == null) {
            Submissions one = Submissions.one(Objects.requireNonNull(program), languages);
            return new Named(
                    one,
                    entry == null ? Map.of() : Map.of(one.students().get(0).name(), new EntryPoint("", entry)),
                    List.of());
        }
        List<ExampleSubmission> examples = ExampleSubmissions.at(submissions, console::printError);
        List<Submission> found = examples.isEmpty()
                ? readDownload(submissions, console)
                : examples.stream().map(ExampleSubmission::asSubmission).toList();
        return new Named(Submissions.ofClass(submissions, found), ExampleSubmission.entryPoints(examples), examples);
    }

    private static List<Submission> readDownload(Path named, Console console) throws IOException {
        Download download = Download.at(named, console::printError);
        if (download.platform() != Platform.NONE) {
            console.printLine(Escaper.of(named + ": " + download.description()) + "\n");
        }
        return download.submissions();
    }
}
