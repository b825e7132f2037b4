package battleship.program.submission;

import battleship.program.build.ShellCommand;
import battleship.program.language.LanguageTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The programs to judge.
 *
 * @param commands programs that need no building
 * @param sources the students' files, which programs must not see
 */
public record Submissions(List<ShellCommand> commands, List<Submission> submissions, List<Path> sources) {
    public static final Submissions NONE = new Submissions(List.of(), List.of(), List.of());

    /** One program: a command, or a source file or folder. */
    public static Submissions one(String program, LanguageTable languages) throws IOException {
        return ShellCommand.isSubmission(program, languages)
                ? new Submissions(List.of(), List.of(Submission.at(Path.of(program))), List.of())
                : new Submissions(List.of(ShellCommand.parse(program)), List.of(), List.of());
    }

    /** A class, which was found in this folder or archive. */
    public static Submissions ofClass(Path named, List<Submission> submissions) {
        return new Submissions(
                List.of(),
                submissions,
                Stream.concat(Stream.of(named), pathsOf(submissions)).toList());
    }

    public List<Student> students() {
        return Stream.concat(
                        commands.stream().map(command -> Student.ofFile(command.name(), command.name())),
                        submissions.stream().map(Submission::student))
                .toList();
    }

    /** The programs' own files and folders, and the archive that they came in. */
    public List<Path> files() {
        return Stream.of(
                        commands.stream().flatMap(command -> command.files().stream()),
                        pathsOf(submissions),
                        sources.stream())
                .flatMap(paths -> paths)
                .toList();
    }

    /** Those files, and all else that the programs are given to read. */
    public Stream<Path> readable() {
        return Stream.concat(files().stream(), commands.stream().flatMap(command -> command.readable().stream()));
    }

    private static Stream<Path> pathsOf(List<Submission> submissions) {
        return submissions.stream()
                .flatMap(submission -> submission.uploads().stream())
                .map(Upload::path);
    }
}
