package battleship.cli;

import battleship.checker.Checker;
import battleship.cluster.Coordinator;
import battleship.cluster.NodeSettings;
import battleship.engine.Engine;
import battleship.format.Mistake;
import battleship.io.Console;
import battleship.io.Progress;
import battleship.io.UserException;
import battleship.judge.Grader;
import battleship.judge.KeyGrading;
import battleship.report.ClassReport;
import battleship.report.ProgramReport;
import battleship.report.RefereeReport;
import battleship.report.Reports;
import battleship.submission.Submissions;
import battleship.testcase.AnswerFinder;
import battleship.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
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
final class GradeCommand implements Callable<Integer> {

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
    private JudgingFlags termsOptions = new JudgingFlags();

    @Option(names = "--fail-fast", description = "Skip a program's remaining cases once one has failed.")
    private boolean failFast;

    @Mixin
    private JobsFlag jobs = new JobsFlag();

    @Mixin
    private ReportFlags files = new ReportFlags();

    @Mixin
    private CoordinatorFlags workers = new CoordinatorFlags();

    private final Console console;

    GradeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        try (Engine engine = new Engine(jobs.count);
                Reports reports = new Reports()) {
            TestSuite suite = TestSuite.at(path);
            suite.warnings().forEach(console::printError);
            AnswerFinder answers = new AnswerFinder(suite, expected);
            Grader.Terms terms = termsOptions.terms(failFast);
            Optional<Submissions> programs = programs();
            Optional<NodeSettings> node = workers.settings("grade", NodeFlags.SHORT_SILENCE);
            if (node.isPresent() && programs.isEmpty()) {
                throw new UserException(
                        "battleship grade: workers run programs, so --listen needs --program or --submissions");
            }
            files.addTo(reports, suite, programs, submissions);
            Map<String, Mistake> diagnoses = Map.of();
            if (programs.isPresent()) {
                reports.include(submissions != null ? new ClassReport(console) : new ProgramReport(console));
                diagnoses = hold(new Grader(suite, answers, terms, engine, console), programs.get(), node, reports);
            } else if (terms.rule() == null || terms.rule() == Checker.Kind.LINES) {
                reports.include(new RefereeReport(console));
                try (Progress progress =
                        new Progress(console, "Grading", suite.cases().size())) {
                    new KeyGrading(answers, terms.language(), failFast)
                            .grade(suite.cases(), engine, reports.andThen(progress::step));
                }
            } else {
                throw new UserException("battleship grade: this --compare needs --program or --submissions");
            }
            return ExitCode.of(reports.finish(diagnoses));
        }
    }

    private Map<String, Mistake> hold(Grader exam, Submissions programs, Optional<NodeSettings> node, Reports reports)
            throws IOException {
        if (node.isEmpty()) {
            return exam.hold(programs, exam.terms().here(console), reports);
        }
        try (Coordinator coordinator =
                Coordinator.ofGrading(node.get(), workers.count(), exam.terms(), console::printError)) {
            return exam.hold(
                    programs, coordinator.site(exam.engine(), exam.terms().limits()), reports);
        }
    }

    private Optional<Submissions> programs() throws IOException {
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
