package battleship.cli;

import battleship.cli.flags.ExerciseFlag;
import battleship.cli.flags.JobsFlag;
import battleship.engine.runtime.Engine;
import battleship.io.console.Console;
import battleship.suite.testcase.TestSuite;
import battleship.suite.validation.SuiteValidator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Hold cases to the judge's statement, and say which known mistakes they would let through.",
        footer = {"  battleship check tests", "  battleship check tests/1.in"})
final class CheckCommand implements Subcommand {

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A case, a folder or a .zip.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private ExerciseFlag exercise = new ExerciseFlag();

    @Mixin
    private JobsFlag jobs = new JobsFlag();

    @Override
    public int run(Console console) throws IOException {
        try (Engine engine = new Engine(jobs.count)) {
            return switch (new SuiteValidator(console)
                    .run(TestSuite.allAt(paths, exercise.exercises(), console::printError), engine)) {
                case WARNING -> ExitCode.ALL_WELL;
                case VIOLATION -> ExitCode.CASE_FAILED;
                case UNREADABLE -> ExitCode.BAD_INPUT;
                case OUR_FAULT -> ExitCode.OUR_FAULT;
            };
        }
    }
}
