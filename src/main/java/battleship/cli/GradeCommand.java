package battleship.cli;

import battleship.cli.flags.CacheFlag;
import battleship.cli.flags.CoordinatorFlags;
import battleship.cli.flags.ExerciseFlag;
import battleship.cli.flags.GradebookFlags;
import battleship.cli.flags.JobsFlag;
import battleship.cli.flags.JudgingFlags;
import battleship.cli.flags.NodeFlags;
import battleship.cli.flags.ProgramFlags;
import battleship.cli.flags.Quantities;
import battleship.cli.flags.ReportFiles;
import battleship.cli.flags.ReportFlags;
import battleship.cli.flags.SkipFlags;
import battleship.cli.flags.StudentViewFlags;
import battleship.cli.running.Backends;
import battleship.cli.running.SolutionTiming;
import battleship.cluster.link.NodeSettings;
import battleship.engine.runtime.Engine;
import battleship.grade.Grader;
import battleship.grade.result.GradedSubmission;
import battleship.grade.verdict.VerdictCounts;
import battleship.io.console.Console;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.program.build.SearchPaths;
import battleship.program.language.LanguageTable;
import battleship.program.process.Limits;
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
import battleship.report.gradebook.GradebookFile;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.problem.Packages;
import battleship.suite.problem.model.ExampleSubmission;
import battleship.suite.problem.model.Limit;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.AnswerFinder;
import battleship.suite.testcase.InputFile;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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

    @Mixin
    private ProgramFlags programFlags = new ProgramFlags();

    @Option(
            names = "--partial-credit",
            paramLabel = "SHARE",
            converter = Quantities.OfWhole.class,
            description = "Give a failed run this share of its case, such as 70%%, if its every outcome is right.")
    private @Nullable Double partialCredit;

    @Option(
            names = {"-v", "--verbose"},
            description = "Show each student's first failure and findings, or every failure of one program.")
    private boolean verbose;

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
    private StudentViewFlags students = new StudentViewFlags();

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
                FlagGroup.of("Reports", "--verbose", "--html", "--json", "--junit", "--csv"),
                FlagGroup.of("What students see", "--feedback", "--gradescope", "--hide-secret"),
                FlagGroup.of(
                        "Points and the gradebook",
                        "--partial-credit",
                        "--gradebook",
                        "--roster",
                        "--column",
                        "--points",
                        "--replace-marks"),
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
            refuseInteraction(packages, node.isPresent());
            Map<Limit, Long> limits = judging.running.limits();
            LimitsAndPoints limitsAndPoints = runsPrograms()
                    ? LimitsAndPoints.forPrograms(
                                    packages,
                                    limits,
                                    new SolutionTiming(packages, judging.running, cache, jobs.count, console))
                            .withPartialCredit(Optional.ofNullable(partialCredit), packages)
                    : LimitsAndPoints.forAnswerFiles(packages);
            Grader grader = new Grader(
                    suite,
                    new AnswerFinder(suite, expected),
                    packages,
                    limitsAndPoints,
                    judging.options(limitsAndPoints, skipping.rules(), students.feedback.isGiven()),
                    engine,
                    console);
            return runsPrograms() ? gradePrograms(grader, node, notice) : gradeAnswerFiles(grader, notice);
        }
    }

    private boolean runsPrograms() {
        return programFlags.isGiven();
    }

    private void refuseConflicts(boolean hasWorkers) throws UserException {
        programFlags.refuseConflicts("grade");
        Map<String, Boolean> forPrograms = new TreeMap<>(Map.of(
                "--listen",
                hasWorkers,
                "--cache",
                cache.isGiven(),
                "--languages",
                judging.running.languagesFile().isPresent(),
                "--partial-credit",
                partialCredit != null,
                "--verbose",
                verbose));
        for (Map.Entry<String, Boolean> flag : forPrograms.entrySet()) {
            if (flag.getValue() && !runsPrograms()) {
                throw new UserException("battleship grade: " + flag.getKey() + " needs --program or --submissions");
            }
        }
    }

    private void refuseInteraction(Packages packages, boolean hasWorkers) throws UserException {
        Optional<String> validator = packages.interactiveValidator();
        if (validator.isPresent() && (hasWorkers || !runsPrograms())) {
            throw new UserException(validator.get() + ": the problem is interactive, so "
                    + (hasWorkers
                            ? "its programs must run on this machine, beside that validator; grade it without --listen"
                            : "it has no output to check without a program; give --program or --submissions"));
        }
    }

    private int gradeAnswerFiles(Grader grader, InterruptionNotice notice) throws IOException {
        try (ReportFiles files = new ReportFiles("grade")) {
            Reports reports = reports(
                    grader,
                    files,
                    viewFor(grader),
                    Submissions.NONE,
                    new LanguageTable(List.of()),
                    new RefereeReport(grader.console()));
            String total = Messages.count(grader.suite().cases().size(), "case");
            notice.says(() -> progress(reports, total, files));
            grader.gradeAnswerFiles(reportFlags.hasPage(), reports::add);
            return ExitCode.of(reports.finish(List.of()));
        }
    }

    private int gradePrograms(Grader grader, Optional<NodeSettings> node, InterruptionNotice notice)
            throws IOException {
        Console console = grader.console();
        LanguageTable languages = judging.running.languageTable(grader.suite().isJutges());
        ProgramFlags.Named named = programFlags.read(languages, console);
        Submissions programs = named.programs();
        List<ExampleSubmission> examples = named.examples();
        boolean isClass = programFlags.download().isPresent();
        StudentView view = viewFor(grader);
        try (ReportFiles files = new ReportFiles("grade")) {
            files.reads(programs::readable);
            files.reads(SearchPaths.libraries()::stream);
            Report screen = isClass ? new ClassReport(console, verbose) : new ProgramReport(console, verbose);
            Reports reports = reports(grader, files, view, programs, languages, screen);
            ExampleReport checked = new ExampleReport(examples, console);
            if (isClass) {
                reports.include(examples.isEmpty() ? new ReviewList(console) : checked);
            }

            String total = Messages.count(
                    (long) programs.students().size() * grader.suite().cases().size(), "run");
            notice.says(() -> Stream.of(progress(reports, total, files), students.feedback.progress(), cacheAdvice())
                    .flatMap(lines -> lines));
            Limits limits = grader.options().limits();
            List<GradedSubmission> graded = new Backends(node, workers.count(), isClass, grader.engine(), console)
                    .use(
                            programs,
                            limits,
                            grader.options().sandbox(),
                            cache.open(programs, limits, files.claimed(), console),
                            reports::addSandbox,
                            backend -> grader.gradeSubmissions(
                                    programs,
                                    named.entryPoints(),
                                    languages,
                                    backend,
                                    view.secretCases(),
                                    reports::add));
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

    private StudentView viewFor(Grader grader) {
        return students.view(
                grader.packages(),
                students.feedback.isGiven() || reportFlags.hasGradescope() || gradebook.hasRoster(),
                grader.console());
    }

    /** The files are finished first, so that the screen speaks only of what has been written. */
    private Reports reports(
            Grader grader,
            ReportFiles files,
            StudentView view,
            Submissions programs,
            LanguageTable languages,
            Report screen)
            throws IOException {
        List<Student> graded = programs.students();
        files.reads(() -> testFiles(grader));
        Reports reports = new Reports(grader.limitsAndPoints());
        reportFlags.addTo(
                reports,
                files,
                grader,
                view,
                graded.size(),
                programFlags.download().isPresent(),
                gradebook.points());
        Optional<GradebookFile> sheet = gradebook.open(
                files, graded, grader.limitsAndPoints().points(), reportFlags.hasGradescope(), grader.console());
        sheet.ifPresent(file -> reports.include(summary -> file.write(summary.marks(view))));
        students.addTo(reports, files, grader, view, programs, languages, programFlags.download());
        reports.include(screen);
        sheet.ifPresent(file -> reports.include(summary -> file.printRemarks(summary.marks(view))));

        reports.include(summary -> students.feedback.printRemarks(grader.console()));
        return reports;
    }

    /** Each case is listed too, as it may be a link, and its expected file may lie in another tree. */
    private Stream<Path> testFiles(Grader grader) {
        List<InputFile> cases = grader.suite().cases();
        return Stream.of(
                        Stream.of(path),
                        Stream.ofNullable(expected),
                        grader.packages().roots().stream(),
                        judging.running.languagesFile().stream(),
                        cases.stream().map(InputFile::path),
                        cases.stream()
                                .flatMap(input -> grader.answers().answerFor(input).stream())
                                .map(AnswerFile::path))
                .flatMap(paths -> paths);
    }
}
