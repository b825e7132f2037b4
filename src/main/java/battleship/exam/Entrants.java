package battleship.exam;

import battleship.engine.Engine;
import battleship.program.Builder;
import battleship.program.Command;
import battleship.program.Program;
import battleship.program.Submission;
import battleship.terminal.Progress;
import battleship.terminal.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Who takes the exam.
 *
 * @param ready commands, which need no building
 * @param sources the students' files, which programs must not see
 */
public record Entrants(List<Program> ready, List<Submission> submissions, List<Path> sources) {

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

    public int count() {
        return ready.size() + submissions.size();
    }

    public List<Program> build(Builder builder, Engine engine, Screen screen) throws IOException {
        List<Program> programs = new ArrayList<>(ready);
        try (Progress progress = new Progress(screen, "Compiling", submissions.size())) {
            programs.addAll(builder.buildAll(submissions, engine, progress::step));
        }
        return programs;
    }
}
