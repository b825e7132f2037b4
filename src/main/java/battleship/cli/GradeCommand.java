package battleship.cli;

import battleship.cases.Pairing;
import battleship.cases.Refusal;
import battleship.cases.Suite;
import battleship.cluster.Coordinator;
import battleship.cluster.NodeSettings;
import battleship.engine.Engine;
import battleship.exam.Entrants;
import battleship.exam.Exam;
import battleship.format.Mistake;
import battleship.judge.KeyGrading;
import battleship.judge.Rule;
import battleship.report.ClassReport;
import battleship.report.ProgramReport;
import battleship.report.Reports;
import battleship.report.TextReport;
import battleship.terminal.Progress;
import battleship.terminal.Screen;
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
    private TermsOptions termsOptions = new TermsOptions();

    @Option(names = "--fail-fast", description = "Skip a program's remaining cases once one has failed.")
    private boolean failFast;

    @Mixin
    private JobsOption jobs = new JobsOption();

    @Mixin
    private ReportOptions files = new ReportOptions();

    @Mixin
    private CoordinatorOptions workers = new CoordinatorOptions();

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
            Exam.Terms terms = termsOptions.terms(failFast);
            Optional<Entrants> entrants = entrants();
            Optional<NodeSettings> node = workers.settings("grade", NodeOptions.SHORT_SILENCE);
            if (node.isPresent() && entrants.isEmpty()) {
                throw new Refusal(
                        "battleship grade: workers run programs, so --listen needs --program or --submissions");
            }
            files.addTo(reports, suite, entrants, submissions);
            Map<String, Mistake> diagnoses = Map.of();
            if (entrants.isPresent()) {
                reports.include(submissions != null ? new ClassReport(screen) : new ProgramReport(screen));
                diagnoses = hold(new Exam(suite, pairing, terms, engine, screen), entrants.get(), node, reports);
            } else if (terms.rule() == null || terms.rule() == Rule.Kind.LINES) {
                reports.include(new TextReport(screen));
                try (Progress progress =
                        new Progress(screen, "Grading", suite.cases().size())) {
                    new KeyGrading(pairing, terms.language(), failFast)
                            .grade(suite.cases(), engine, reports.andThen(progress::step));
                }
            } else {
                throw new Refusal("battleship grade: this --compare needs --program or --submissions");
            }
            return ExitCode.of(reports.finish(diagnoses));
        }
    }

    private Map<String, Mistake> hold(Exam exam, Entrants entrants, Optional<NodeSettings> node, Reports reports)
            throws IOException {
        if (node.isEmpty()) {
            return exam.hold(entrants, exam.terms().here(screen), reports);
        }
        try (Coordinator coordinator = Coordinator.ofGrading(node.get(), workers.count(), exam.terms(), screen::tell)) {
            return exam.hold(
                    entrants, coordinator.site(exam.engine(), exam.terms().limits()), reports);
        }
    }

    private Optional<Entrants> entrants() throws IOException {
        if (program != null && submissions != null) {
            throw new Refusal("battleship grade: give --program or --submissions, not both");
        }
        if (program != null) {
            return Optional.of(Entrants.one(program));
        }
        return submissions == null ? Optional.empty() : Optional.of(Entrants.allIn(submissions, screen::tell));
    }
}
