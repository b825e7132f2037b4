package battleship.exam;

import battleship.cases.Refusal;
import battleship.engine.Engine;
import battleship.engine.Sink;
import battleship.engine.Task;
import battleship.program.Command;
import battleship.program.Program;
import battleship.program.Submission;
import battleship.program.Venue;
import battleship.terminal.Progress;
import battleship.terminal.Screen;
import battleship.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Who takes the exam.
 *
 * @param commands programs that need no building
 * @param sources the students' files, which programs must not see
 */
public record Entrants(List<Command> commands, List<Submission> submissions, List<Path> sources) {

    /** One program: a command, or a source file or folder. */
    public static Entrants one(String program) throws IOException {
        return Command.isSubmission(program)
                ? new Entrants(List.of(), List.of(Submission.at(Path.of(program))), List.of())
                : new Entrants(List.of(Command.parse(program)), List.of(), List.of());
    }

    public static Entrants allIn(Path folder, Consumer<String> warnings) throws IOException {
        List<Submission> submissions = Submission.allIn(folder, warnings);
        Stream<Path> paths =
                Stream.concat(Stream.of(folder), submissions.stream().map(Submission::path));
        return new Entrants(List.of(), submissions, paths.toList());
    }

    public List<String> names() {
        return Stream.concat(
                        commands.stream().map(Command::name),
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

    /** Builds in parallel, and keeps the order. A missing compiler ends the run; a crash costs one student alone. */
    public List<Program> build(Venue venue, Engine engine, Screen screen) throws IOException {
        List<Program> programs = new ArrayList<>();
        for (Command command : commands) {
            programs.add(venue.install(command));
        }
        try (Progress progress = new Progress(screen, "Compiling", submissions.size())) {
            Sink<Program> kept = programs::add;
            engine.run(submissions.stream()
                    .map(submission -> Task.orAbort(() -> built(submission, venue), kept.andThen(progress::step)))
                    .iterator());
        }
        return programs;
    }

    private static Program built(Submission submission, Venue venue) throws Refusal {
        try {
            return venue.build(submission);
        } catch (RuntimeException | Error fault) {
            return new Program.Lost(submission.name(), Words.fault(fault));
        }
    }
}
