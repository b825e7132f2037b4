package battleship.cli;

import battleship.cluster.Coordinator;
import battleship.cluster.NodeSettings;
import battleship.cluster.PortableCommand;
import battleship.engine.Engine;
import battleship.format.Mistake;
import battleship.io.Console;
import battleship.io.UserException;
import battleship.judge.Grader;
import battleship.report.Reports;
import battleship.report.console.ClassReport;
import battleship.report.console.ProgramReport;
import battleship.report.console.RefereeReport;
import battleship.sandbox.Limits;
import battleship.sandbox.SandboxMode;
import battleship.scheduler.ExecutionBackend;
import battleship.submission.ShellCommand;
import battleship.submission.Submissions;
import battleship.testcase.AnswerFinder;
import battleship.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Grade a program or a class, or without one the expected files themselves.",
        footer = {
            "  battleship grade inputs                    check outputs/ against the referee",
            "  battleship grade tests --program mine.cc",
            "  battleship grade tests --program 'python3 mine.py' --time-limit 1s",
            "  battleship grade tests.zip --submissions class --csv grades.csv",
            "  battleship grade tests --submissions class --html class.html --feedback pages"
        })
final class GradeCommand implements Subcommand {

    @Parameters(paramLabel = "PATH", description = "The tests: a folder, a .zip or one case.")
    private Path path = Path.of("");

    @Option(names = "--expected", paramLabel = "DIR", description = "Take the expected files from this tree alone.")
    private @Nullable Path expected;

    @Option(
            names = "--program",
            paramLabel = "CMD",
            description = "Grade this command, or this Python, C, C++ or Java file or folder.")
    private @Nullable String program;

    @Option(names = "--submissions", paramLabel = "DIR", description = "Grade a class: one file or folder a student.")
    private @Nullable Path submissions;

    @Mixin
    private JudgingFlags judging = new JudgingFlags();

    @Option(names = "--fail-fast", description = "Skip a program's remaining cases once one has failed.")
    private boolean failFast;

    @Mixin
    private JobsFlag jobs = new JobsFlag();

    @Mixin
    private ReportFlags reportFlags = new ReportFlags();

    @Mixin
    private CoordinatorFlags workers = new CoordinatorFlags();

    @Override
    public int run(Console console) throws IOException {
        try (Engine engine = new Engine(jobs.count)) {
            TestSuite suite = TestSuite.at(path);
            suite.warnings().forEach(console::printError);
            Grader grader =
                    new Grader(suite, new AnswerFinder(suite, expected), judging.options(failFast), engine, console);
            Optional<Submissions> programs = programs(console);
            Optional<NodeSettings> node = workers.settings("grade", NodeFlags.SHORT_SILENCE);
            if (node.isPresent() && programs.isEmpty()) {
                throw new UserException(
                        "battleship grade: workers run programs, so --listen needs --program or --submissions");
            }
            try (ReportFiles files = new ReportFiles(
                    "grade", List.of(suite), programs.map(Submissions::files).orElse(List.of()))) {
                Reports reports = new Reports();
                reportFlags.addTo(reports, files, suite, programs, submissions);
                if (programs.isEmpty()) {
                    reports.include(new RefereeReport(console));
                    grader.gradeAnswerFiles(reportFlags.hasPage(), reports::add);
                    return ExitCode.of(reports.finish(Map.of()));
                }
                reports.include(submissions != null ? new ClassReport(console) : new ProgramReport(console));
                return ExitCode.of(reports.finish(grade(grader, programs.get(), node, reports)));
            }
        }
    }

    private Map<String, Mistake> grade(
            Grader grader, Submissions programs, Optional<NodeSettings> node, Reports reports) throws IOException {
        Limits limits = grader.options().limits();
        Console console = grader.console();
        SandboxMode sandbox = grader.options().sandboxMode();
        if (node.isEmpty()) {
            return grader.gradeSubmissions(
                    programs,
                    ExecutionBackend.local(grader.engine(), limits, sandbox, console::printError),
                    reports::add);
        }
        for (ShellCommand command : programs.commands()) {
            PortableCommand.check(command);
        }
        try (Coordinator coordinator = new Coordinator(node.get(), workers.count(), console::printError)) {
            return grader.gradeSubmissions(
                    programs,
                    coordinator.grading(limits, sandbox, grader.engine().blocking()),
                    reports::add);
        }
    }

    private Optional<Submissions> programs(Console console) throws IOException {
        if (program != null && submissions != null) {
            throw new UserException("battleship grade: give --program or --submissions, not both");
        }
        if (program != null) {
            return Optional.of(Submissions.one(program));
        }
        return submissions == null
                ? Optional.empty()
                : Optional.of(Submissions.allIn(submissions, console::printError));
    }
}
