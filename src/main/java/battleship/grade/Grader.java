package battleship.grade;

import battleship.engine.runtime.Actors;
import battleship.engine.runtime.Engine;
import battleship.engine.threads.Blocking;
import battleship.engine.threads.Futures;
import battleship.grade.diagnosis.ClassDiagnosis;
import battleship.grade.pipeline.JudgingOptions;
import battleship.grade.pipeline.Pipeline;
import battleship.grade.pipeline.Program;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.preparation.TestCasePreparer;
import battleship.grade.preparation.ValidatedCases;
import battleship.grade.referee.Referee;
import battleship.grade.result.GradedSubmission;
import battleship.grade.result.Result;
import battleship.grade.run.PendingProgram;
import battleship.grade.selection.ProgramLoader;
import battleship.grade.selection.ProgramSelector;
import battleship.grade.selection.Trial;
import battleship.grade.validator.OutputValidators;
import battleship.io.console.Console;
import battleship.io.console.Progress;
import battleship.io.error.Faults;
import battleship.io.text.SpoolFile;
import battleship.program.language.LanguageTable;
import battleship.program.scheduler.ExecutionBackend;
import battleship.program.submission.EntryPoint;
import battleship.program.submission.Submissions;
import battleship.suite.problem.CheckerSelector;
import battleship.suite.problem.LimitsAndPoints;
import battleship.suite.problem.Packages;
import battleship.suite.problem.model.Limit;
import battleship.suite.score.TestGroup;
import battleship.suite.testcase.AnswerFile;
import battleship.suite.testcase.AnswerFinder;
import battleship.suite.testcase.TestCase;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Grades a test suite's answer files, or submissions on that suite. Both go through the {@link Pipeline}. */
public record Grader(
        TestSuite suite,
        AnswerFinder answers,
        Packages packages,
        LimitsAndPoints limitsAndPoints,
        JudgingOptions options,
        Engine engine,
        Console console) {

    /** Runs the referee as the program. If {@code explained}, a difference comes with a replay's reason for it. */
    public void gradeAnswerFiles(boolean explained, IOConsumer<Result> results) throws IOException {
        grade(List.of(referee(explained)), suite.cases(), input -> input, engine.window(), results, null);
    }

    /**
     * Writes the results program by program, each in case order, and returns what else is known of each submission.
     *
     * @param secretCases those that the findings for students must not quote
     */
    public List<GradedSubmission> gradeSubmissions(
            Submissions submissions,
            Map<String, EntryPoint> entryPoints,
            LanguageTable languages,
            ExecutionBackend backend,
            Set<TestCase> secretCases,
            IOConsumer<Result> results)
            throws IOException {
        try (SpoolFile spool = new SpoolFile();
                OutputValidators validators =
                        new OutputValidators(languages, options.sandbox().mode(), console::printError)) {
            TestCasePreparer preparer = new TestCasePreparer(referee(false), spool, options);
            List<PreparedTestCase> cases = new ValidatedCases(referee(false), packages, validators, spool)
                            .prepare(
                                    suite.cases(),
                                    others -> preparer.prepare(others, console::printError),
                                    console::printError)
                            .stream()
                            .map(one -> one.with(limitsAndPoints.partialCredit()))
                            .toList();
            List<CompletableFuture<ProgramSelector.Selected>> programs = new ProgramLoader(
                            engine,
                            backend,
                            options.limits(),
                            languages,
                            entryPoints,
                            limitsAndPoints.valueOf(Limit.CODE))
                    .load(submissions, Trial.onEach(cases), secrets(cases, submissions));
            List<PendingProgram> pending = programs.stream()
                    .map(one -> new PendingProgram(one.thenApply(ProgramSelector.Selected::program)))
                    .toList();
            ClassDiagnosis diagnosis = new ClassDiagnosis(new Pipeline(engine), cases, secretCases);
            grade(pending, cases, lostTogether(), Pipeline.RUNS_AHEAD, results.andThen(diagnosis::add), () -> {
                long ready = programs.stream().filter(CompletableFuture::isDone).count();
                return "Compiling: " + ready + " of " + programs.size() + " ready";
            });
            return diagnose(Actors.await(Futures.all(programs)), one -> diagnose(one, diagnosis));
        }
    }

    private Function<PreparedTestCase, Object> lostTogether() {
        return limitsAndPoints
                .points()
                .map(TestGroup::lostTogether)
                .orElse(input -> input)
                .compose(PreparedTestCase::input);
    }

    private Referee referee(boolean explains) {
        CheckerSelector checkers = new CheckerSelector(options.checker(), packages);
        return new Referee(engine, answers, checkers, options.language(), explains, console::printErrorOnce);
    }

    private <C> void grade(
            List<? extends Program<C>> programs,
            List<C> cases,
            Function<C, Object> lostTogether,
            int window,
            IOConsumer<Result> results,
            @Nullable Supplier<String> before)
            throws IOException {
        try (Progress progress = new Progress(console, "Grading", (long) programs.size() * cases.size())) {
            progress.untilFirstStep(before);
            new Pipeline(engine)
                    .runAll(
                            programs,
                            cases,
                            options.skipping(),
                            lostTogether,
                            window,
                            results.andThen(result -> progress.step()));
        }
    }

    private List<GradedSubmission> diagnose(
            List<ProgramSelector.Selected> programs, Function<ProgramSelector.Selected, GradedSubmission> diagnosis)
            throws IOException {
        List<GradedSubmission> graded = new ArrayList<>();
        try (Progress progress = new Progress(console, "Diagnosing", programs.size())) {
            // A diagnosis waits for runs, which are judged on the blocking pool, so it needs a thread of its own.
            engine.collect(
                    programs.stream(),
                    one -> Blocking.call(() -> diagnosis.apply(one), Blocking.OWN_THREAD),
                    engine.jobs(),
                    (GradedSubmission submission) -> {
                        graded.add(submission);
                        progress.step();
                    });
        }
        return graded;
    }

    private GradedSubmission diagnose(ProgramSelector.Selected one, ClassDiagnosis diagnosis) {
        try {
            return diagnosis.diagnose(one, options.shrinks());
        } catch (RuntimeException | VirtualMachineError fault) {
            // The verdicts are in, and are not to be lost for want of a hint.
            console.printError(one.program().name() + ": warning: could not be diagnosed: " + Faults.reason(fault));
            return one.submission();
        }
    }

    private List<Path> secrets(List<PreparedTestCase> cases, Submissions submissions) {
        Set<Path> secrets = new LinkedHashSet<>(submissions.sources());
        secrets.add(suite.named());
        for (PreparedTestCase testCase : cases) {
            AnswerFile answer = testCase.answerFile();
            if (answer != null) {
                secrets.add(answer.path());
                if (suite.kind() != TestSuite.Kind.FILE) {
                    secrets.add(answer.folder().path());
                }
            }
        }
        return List.copyOf(secrets);
    }
}
