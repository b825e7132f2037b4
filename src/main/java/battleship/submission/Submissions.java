package battleship.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The programs to judge.
 *
 * @param commands programs that need no building
 * @param sources the students' files, which programs must not see
 */
public record Submissions(List<ShellCommand> commands, List<Submission> submissions, List<Path> sources) {

    /** One program: a command, or a source file or folder. */
    public static Submissions one(String program) throws IOException {
        return ShellCommand.isSubmission(program)
                ? new Submissions(List.of(), List.of(Submission.at(Path.of(program))), List.of())
                : new Submissions(List.of(ShellCommand.parse(program)), List.of(), List.of());
    }

    public static Submissions allIn(Path folder, Consumer<String> warnings) throws IOException {
        List<Submission> submissions = Submission.allIn(folder, warnings);
        Stream<Path> paths =
                Stream.concat(Stream.of(folder), submissions.stream().map(Submission::path));
        return new Submissions(List.of(), submissions, paths.toList());
    }

    public List<String> names() {
        return Stream.concat(
                        commands.stream().map(ShellCommand::name),
                        submissions.stream().map(Submission::name))
                .toList();
    }

    /** The programs' own files and folders. */
    public List<Path> files() {
        return Stream.concat(
                        commands.stream().flatMap(command -> command.files().stream()),
                        submissions.stream().map(Submission::path))
                .toList();
    }
}
