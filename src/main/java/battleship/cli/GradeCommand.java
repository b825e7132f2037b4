package battleship.cli;

import battleship.cases.Pairing;
import battleship.cases.Sources;
import battleship.cases.Suite;
import battleship.engine.Engine;
import battleship.engine.Sink;
import battleship.judge.KeyCheck;
import battleship.judge.Result;
import battleship.report.FileReport;
import battleship.report.JsonReport;
import battleship.report.Reports;
import battleship.report.TextReport;
import battleship.terminal.Progress;
import battleship.terminal.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Compare the referee's answer to each case with its expected file.",
        footer = {
            "  battleship grade inputs                    against outputs/",
            "  battleship grade tests.zip --json r.json",
            "  battleship grade tests --expected answers"
        })
final class GradeCommand implements Callable<Integer> {

    @Parameters(paramLabel = "PATH", description = "A folder, a .zip or one case.")
    private Path path = Path.of("");

    @Option(names = "--expected", paramLabel = "DIR", description = "Take the expected files from this tree alone.")
    private @Nullable Path expected;

    @Option(names = "--json", paramLabel = "FILE", description = "Write every result as JSON.")
    private @Nullable Path json;

    @Mixin
    private JobsOption jobs = new JobsOption();

    private final Screen screen;

    GradeCommand(Screen screen) {
        this.screen = screen;
    }

    @Override
    public Integer call() throws IOException {
        try (Engine engine = new Engine(jobs.count);
                Reports reports = new Reports()) {
            Suite suite = Suite.at(path);
            suite.warnings().forEach(screen::tell);
            Pairing pairing = new Pairing(suite, expected);
            reports.include(new TextReport(screen));
            if (json != null) {
                Sources.protect(suite, json);
                reports.include(new FileReport(json, JsonReport::new));
            }
            try (Progress progress =
                    new Progress(screen, "Grading", suite.cases().size())) {
                Sink<Result> results = result -> {
                    reports.write(result);
                    progress.step();
                };
                engine.run(suite.cases().stream()
                        .map(input -> new KeyCheck(input, pairing, results))
                        .iterator());
            }
            return ExitCode.of(reports.finish());
        }
    }
}
