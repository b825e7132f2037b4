package battleship.cli;

import battleship.answer.AnswerRun;
import battleship.answer.AnswerStatus;
import battleship.answer.TerminalGame;
import battleship.cli.flags.ExerciseFlag;
import battleship.cli.flags.FormatNames;
import battleship.cli.flags.JobsFlag;
import battleship.cli.flags.LanguageFlag;
import battleship.engine.runtime.Engine;
import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Answer one case from stdin, or every case in files, folders and zips.",
        footer = {
            "  battleship run < case.in",
            "  battleship run --format solo          play at the keyboard",
            "  battleship run inputs                 print every answer, in order",
            "  battleship run inputs --out answers   write answers/PATH.out"
        })
final class RunCommand implements Subcommand {

    @Parameters(paramLabel = "PATH", description = "A case, a folder or a .zip (default, or -: stdin).")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "Write each answer to DIR/PATH.out.")
    private @Nullable Path out;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = FormatNames.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: told from each case).")
    private @Nullable Format format;

    @Mixin
    private ExerciseFlag exercise = new ExerciseFlag();

    @Mixin
    private LanguageFlag language = new LanguageFlag();

    @Mixin
    private JobsFlag jobs = new JobsFlag();

    @Override
    public int run(Console console) throws IOException {
        // A pipe holds its reader's thread for as long as its writer likes.
        long pipes = paths.stream()
                .filter(path -> !Files.isRegularFile(path) && !Files.isDirectory(path))
                .count();
        try (Engine engine = new Engine(jobs.count + (int) pipes)) {
            return ExitCode.of(answer(engine, console));
        }
    }

    private AnswerStatus answer(Engine engine, Console console) throws IOException {
        Format named = exercise.format(format).orElse(null);
        if (paths.isEmpty() || paths.equals(List.of(Path.of("-")))) {
            if (out != null) {
                throw new UserException("battleship run: --out needs a PATH to name the outputs after");
            }
            return Terminals.isInteractive()
                    ? new TerminalGame(named == null ? Formats.ALL : List.of(named), language.chosen, console)
                            .play(System.in)
                    : new AnswerRun(engine, named, language.chosen, console).stream(System.in);
        }
        AnswerRun run = new AnswerRun(engine, format, language.chosen, console);
        List<TestSuite> suites = TestSuite.allAt(paths, exercise.exercises(), console::printError);
        return out == null ? run.print(suites) : run.save(suites, out);
    }
}
