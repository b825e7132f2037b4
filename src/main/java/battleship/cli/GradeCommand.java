package battleship.cli;

import battleship.cli.flags.CacheFlag;
import battleship.cli.flags.CoordinatorFlags;
import battleship.cli.flags.ExerciseFlag;
import battleship.cli.flags.FeedbackFlag;
import battleship.cli.flags.GradebookFlags;
import battleship.cli.flags.JobsFlag;
import battleship.cli.flags.JudgingFlags;
import battleship.cli.flags.NodeFlags;
import battleship.cli.flags.ReportFiles;
import battleship.cli.flags.ReportFlags;
import battleship.cli.flags.SkipFlags;
import battleship.cluster.coordinator.Coordinator;
import battleship.cluster.link.NodeSettings;
import battleship.cluster.link.PortableCommand;
import battleship.engine.runtime.Engine;
import battleship.grade.Grader;
import battleship.grade.result.GradedSubmission;
import battleship.grade.selection.ProgramLoader;
import battleship.grade.selection.SolutionRuns;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import battleship.program.build.SearchPaths;
import battleship.program.build.ShellCommand;
import battleship.program.download.Download;
import battleship.program.language.LanguageTable;
import battleship.program.process.Limits;
import battleship.program.sandbox.SandboxSettings;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.scheduler.RunCache;
import battleship.program.submission.EntryPoint;
import battleship.program.submission.Platform;
import battleship.program.submission.Student;
import battleship.program.submission.Submissions;
import battleship.report.Report;
import battleship.report.Reports;
import battleship.report.StudentView;
import battleship.report.console.ClassReport;
import battleship.report.console.ExampleReport;
import battleship.report.console.ProgramReport;
import battleship.report.console.RefereeReport;
import battleship.report.console.ReviewList;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.problem.Packages;
import battleship.suite.problem.kattis.ExampleSubmissions;
import battleship.suite.problem.model.ExampleSubmission;
import battleship.suite.problem.model.Limit;
import battleship.suite.problem.model.SolutionTimer;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.AnswerFinder;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Grade a program or a class, or without one the expected files themselves.",
        abbreviateSynopsis = true,
        footer = {
            "  battleship grade inputs                    check outputs/ against the referee",
            "  battleship grade tests --program mine.cc",
            "  battleship grade tests --program 'python3 mine.py' --time-limit 1s",
            "  battleship grade tests.zip --submissions class --csv grades.csv",
            "  battleship grade tests --submissions download.zip --gradebook upload.csv \\",
            "      --roster exported.csv --column Battleship --points 10",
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
            description = "Grade this command, or this source file, folder or archive.")
    private @Nullable String program;

    @Option(
            names = "--entry",
            paramLabel = "FILE",
            description = "Where --program starts, if its folder or archive holds several programs.")
    private @Nullable String entry;

    @Option(
            names = "--submissions",
            paramLabel = "DIR",
            description = "Grade a class: a course platform's download, or one file or folder a student.")
    private @Nullable Path submissions;

    @Mixin
    private ExerciseFlag exercise = new ExerciseFlag();

    @Mixin
    private JudgingFlags judging = new JudgingFlags();

    @Mixin
    private SkipFlags skipping = new SkipFlags();

    @Mixin
    private JobsFlag jobs = new JobsFlag();

    @Mixin
    private ReportFlags reportFlags = new ReportFlags();

    @Mixin
    private GradebookFlags gradebook = new GradebookFlags();

    @Mixin
    private FeedbackFlag feedback = new FeedbackFlag();

    @Mixin
    private CacheFlag cache = new CacheFlag();

    @Mixin
    private CoordinatorFlags workers = new CoordinatorFlags();

    @Override
    public List<FlagGroup> flagGroups() {
        return List.of(
                FlagGroup.of("What to grade", "--program", "--entry", "--submissions", "--languages"),
                FlagGroup.of("The tests", "--expected", "--exercise"),
                FlagGroup.COMPARING,
                FlagGroup.LIMITS,
                FlagGroup.of("Reports", "--html", "--json", "--junit", "--csv"),
                FlagGroup.of("What students see", "--feedback", "--gradescope", "--hide-secret"),
                FlagGroup.of("The gradebook", "--gradebook", "--roster", "--column", "--points", "--replace-marks"),
                FlagGroup.of("Saving time", "--cache", "--fail-fast", "--max-timeouts", "--jobs"),
                FlagGroup.WORKERS);
    }

    @Override
    public int run(Console console) throws IOException {
        Optional<NodeSettings> node = workers.settings("grade", NodeFlags.SHORT_SILENCE);
        refuseConflicts(node.isPresent());
        try (InterruptionNotice notice = new InterruptionNotice(console);
                Engine engine = new Engine(jobs.count)) {
            notice.says(() -> Stream.concat(
                    Stream.of("Interrupted before anything was graded. No report was written."), cacheAdvice()));
            TestSuite suite = TestSuite.at(path, exercise.exercises());
            suite.warnings().forEach(console::printError);
            Packages packages = new Packages(suite, judging.checker(), console::printError);
            Map<Limit, Long> limits = judging.limits();
            LimitsAndPoints limitsAndPoints = runsPrograms()
                    ? LimitsAndPoints.forPrograms(packages, limits, timer(console))
                    : LimitsAndPoints.forAnswerFiles(packages);
            Grader grader = new Grader(
                    suite,
                    new AnswerFinder(suite, expected),
                    packages,
                    limitsAndPoints,
                    judging.options(limitsAndPoints, skipping.rules(), feedback.isGiven()),
                    engine,
                    console);
            return runsPrograms() ? gradePrograms(grader, node, notice) : gradeAnswerFiles(grader, notice);
        }
    }

    private boolean runsPrograms() {
        return program != null || submissions != null;
    }

    private void refuseConflicts(boolean hasWorkers) throws UserException {
        if (entry != null && (program == null || !Files.exists(Path.of(program)))) {
            throw new UserException("battleship grade: --entry needs --program with a folder or an archive");
        }
        if (program != null && submissions != null) {
            throw new UserException("battleship grade: give --program or --submissions, not both");
        }
        if (!runsPrograms()
                && (hasWorkers || cache.isGiven() || judging.languagesFile().isPresent())) {
            String flag = hasWorkers ? "--listen" : cache.isGiven() ? "--cache" : "--languages";
            throw new UserException("battleship grade: " + flag + " needs --program or --submissions");
        }
    }

    private SolutionTimer timer(Console console) {
        return (solutions, cases, limits) -> {
            Submissions programs = Submissions.ofClass(
                    solutions.get(0).uploads().get(0).path(),
                    solutions.stream().map(ExampleSubmission::asSubmission).toList());
            LanguageTable languages = LanguageTable.of(judging.languagesFile().orElse(null), false);
            try (Engine engine = new Engine(jobs.count)) {
                // The grading itself will say what there is to say of the sandbox.
                ExecutionBackend here = ExecutionBackend.local(
                        engine,
                        limits,
                        judging.options().sandbox(),
                        cache.open(programs, limits, List.of(), console),
                        kind -> {},
                        warning -> {});
                ProgramLoader loader =
                        new ProgramLoader(engine, here, limits, languages, ExampleSubmission.entryPoints(solutions));
                return new SolutionRuns(loader, console).slowest(solutions, programs, cases);
            }
        };
    }

    private int gradeAnswerFiles(Grader grader, InterruptionNotice notice) throws IOException {
        try (ReportFiles files = new ReportFiles("grade")) {
            Reports reports = reports(grader, files, viewFor(grader), List.of(), new RefereeReport(grader.console()));
            String total = Messages.count(grader.suite().cases().size(), "case");
            notice.says(() -> progress(reports, total, files));
            grader.gradeAnswerFiles(reportFlags.hasPage(), reports::add);
            return ExitCode.of(reports.finish(List.of()));
        }
    }

    private Map<String, EntryPoint> entryPoints(Submissions programs, List<ExampleSubmission> examples) {
        return entry == null
                ? ExampleSubmission.entryPoints(examples)
                : Map.of(programs.students().get(0).name(), new EntryPoint("", entry));
    }

    private int gradePrograms(Grader grader, Optional<NodeSettings> node, InterruptionNotice notice)
            throws IOException {
        Console console = grader.console();
        LanguageTable languages = LanguageTable.of(
                judging.languagesFile().orElse(null), grader.suite().isJutges());
        List<ExampleSubmission> examples =
                submissions == null ? List.of() : ExampleSubmissions.at(submissions, console::printError);
        Submissions programs = submissions != null
                ? readClass(submissions, examples, console)
                : Submissions.one(Objects.requireNonNull(program), languages);
        StudentView view = viewFor(grader);
        try (ReportFiles files = new ReportFiles("grade")) {
            files.reads(programs::readable);
            files.reads(SearchPaths.libraries()::stream);
            Report screen = submissions != null ? new ClassReport(console) : new ProgramReport(console);
            Reports reports = reports(grader, files, view, programs.students(), screen);
            ExampleReport checked = new ExampleReport(examples, console);
            if (submissions != null) {
                reports.include(examples.isEmpty() ? new ReviewList(console) : checked);
            }
            int students = programs.students().size();
            String total =
                    Messages.count((long) students * grader.suite().cases().size(), "run");
            notice.says(() -> Stream.of(
                            progress(reports, total, files), feedback.progress(students).stream(), cacheAdvice())
                    .flatMap(lines -> lines));
            Optional<RunCache> runs = cache.open(programs, grader.options().limits(), files.claimed(), console);
            List<GradedSubmission> graded =
                    grade(grader, programs, entryPoints(programs, examples), languages, node, runs, view, reports);
            runs.ifPresent(kept ->
                    console.printError("Took " + Messages.count(kept.hits(), "run") + " from the cache, and made "
                            + Messages.number(kept.misses()) + ". Those that choose or diagnose a program count too."));
            VerdictCounts counts = reports.finish(graded);
            return examples.isEmpty() ? ExitCode.of(counts) : ExitCode.ofExamples(counts, checked.allIsWell());
        }
    }

    private static Stream<String> progress(Reports reports, String total, ReportFiles files) {
        return Stream.concat(
                Stream.of("Interrupted after " + Messages.number(reports.count()) + " of " + total + "."),
                InterruptionNotice.leftAsTheyWere(files.unwritten()));
    }

    private Stream<String> cacheAdvice() {
        return runsPrograms() ? Stream.of(cache.advice()) : Stream.empty();
    }

    private static Submissions readClass(Path named, List<ExampleSubmission> examples, Console console)
            throws IOException {
        if (!examples.isEmpty()) {
            return Submissions.ofClass(
                    named,
                    examples.stream().map(ExampleSubmission::asSubmission).toList());
        }
        Download download = Download.at(named, console::printError);
        if (download.platform() != Platform.NONE) {
            console.printLine(Escaper.of(named + ": " + download.description()) + "\n");
        }
        return Submissions.ofClass(named, download.submissions());
    }

    private StudentView viewFor(Grader grader) {
        return feedback.view(grader.packages(), feedback.isGiven() || reportFlags.hasGradescope(), grader.console());
    }

    /** The files are finished first, so that the screen speaks only of what has been written. */
    private Reports reports(Grader grader, ReportFiles files, StudentView view, List<Student> students, Report screen)
            throws IOException {
        files.reads(() -> testFiles(grader));
        Reports reports = new Reports(grader.limitsAndPoints());
        reportFlags.addTo(reports, files, grader, view, students.size(), submissions != null);
        Optional<Report> remarks = gradebook.addTo(
                reports, files, students, grader.limitsAndPoints().points(), grader.console());
        feedback.addTo(reports, files, grader, view, students, submissions);
        reports.include(screen);
        remarks.ifPresent(reports::include);

        return reports;
    }

    /** Each case is listed too, as it may be a link, and its expected file may lie in another tree. */
    private Stream<Path> testFiles(Grader grader) {
        List<InputFile> cases = grader.suite().cases();
        return Stream.of(
                        Stream.of(path),
                        Stream.ofNullable(expected),
                        grader.packages().roots().stream(),
                        judging.languagesFile().stream(),
                        cases.stream().map(InputFile::path),
                        cases.stream()
                                .flatMap(input -> grader.answers().answerFor(input).stream())
                                .map(AnswerFile::path))
                .flatMap(paths -> paths);
    }

    private List<GradedSubmission> grade(
            Grader grader,
            Submissions programs,
            Map<String, EntryPoint> entryPoints,
            LanguageTable languages,
            Optional<NodeSettings> node,
            Optional<RunCache> runs,
            StudentView view,
            Reports reports)
            throws IOException {
        Limits limits = grader.options().limits();
        Console console = grader.console();
        SandboxSettings sandbox = grader.options().sandbox();

        if (node.isEmpty()) {
            ExecutionBackend here = ExecutionBackend.local(
                    grader.engine(),
                    limits,
                    submissions == null ? sandbox : sandbox.withoutFallback(),
                    runs,
                    reports::addSandbox,
                    console::printError);
            return grader.gradeSubmissions(programs, entryPoints, languages, here, view.secretCases(), reports::add);
        }
        for (ShellCommand command : programs.commands()) {
            PortableCommand.check(command);
        }
        try (Coordinator coordinator = new Coordinator(node.get(), workers.count(), console::printError)) {
            ExecutionBackend there = coordinator.grading(
                    limits, sandbox, runs, reports::addSandbox, grader.engine().blocking());
            return grader.gradeSubmissions(programs, entryPoints, languages, there, view.secretCases(), reports::add);
        }
    }
}
