package battleship.judge;

import battleship.engine.Actors;
import battleship.engine.Blocking;
import battleship.engine.Engine;
import battleship.engine.Futures;
import battleship.io.Console;
import battleship.io.Faults;
import battleship.io.Progress;
import battleship.io.SpoolFile;
import battleship.language.LanguageTable;
import battleship.scheduler.ExecutionBackend;
import battleship.submission.Submissions;
import battleship.testcase.AnswerFile;
import battleship.testcase.AnswerFinder;
import battleship.testcase.TestSuite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Grades a test suite's answer files, or submissions on that suite. Both go through the {@link Pipeline}. */
public record Grader(TestSuite suite, AnswerFinder answers, JudgingOptions options, Engine engine, Console console) {

    /** Runs the referee as the program. If {@code explained}, a difference comes with a replay's reason for it. */
    public void gradeAnswerFiles(boolean explained, IOConsumer<Result> results) throws IOException {
        grade(List.of(referee(explained)), suite.cases(), engine.window(), results, null);
    }

    /** Writes the results program by program, each in case order, and returns what else is known of each submission. */
    public List<GradedSubmission> gradeSubmissions(
            Submissions submissions, LanguageTable languages, ExecutionBackend backend, IOConsumer<Result> results)
            throws IOException {
        try (SpoolFile spool = new SpoolFile()) {
            List<PreparedTestCase> cases =
                    new TestCasePreparer(referee(false), spool, options).prepare(suite.cases(), console::printError);
            List<CompletableFuture<ProgramSelector.Selected>> programs = new ProgramLoader(
                            engine, backend, options.limits(), languages)
                    .load(submissions, cases, secrets(cases, submissions));
            List<PendingProgram> pending = programs.stream()
                    .map(one -> new PendingProgram(one.thenApply(ProgramSelector.Selected::program)))
                    .toList();
            grade(pending, cases, Pipeline.RUNS_AHEAD, results, () -> {
                long ready = programs.stream().filter(CompletableFuture::isDone).count();
                return "Compiling: " + ready + " of " + programs.size() + " ready";
            });
            return diagnose(Actors.await(Futures.all(programs)), cases);
        }
    }

    private Referee referee(boolean explains) {
        CheckerSelector checkers = new CheckerSelector(options.rule(), console::printError);
        return new Referee(engine, answers, checkers, options.language(), explains, console::printErrorOnce);
    }

    private <C> void grade(
            List<? extends Program<C>> programs,
            List<C> cases,
            int window,
            IOConsumer<Result> results,
            @Nullable Supplier<String> before)
            throws IOException {
        try (Progress progress = new Progress(console, "Grading", (long) programs.size() * cases.size())) {
            progress.untilFirstStep(before);
            new Pipeline(engine)
                    .runAll(programs, cases, options.failFast(), window, results.andThen(result -> progress.step()));
        }
    }

    private List<GradedSubmission> diagnose(List<ProgramSelector.Selected> programs, List<PreparedTestCase> cases)
            throws IOException {
        List<GradedSubmission> graded = new ArrayList<>();
        try (Progress progress = new Progress(console, "Diagnosing", programs.size())) {
            // A diagnosis waits for runs, which are judged on the blocking pool, so it needs a thread of its own.
            engine.collect(
                    programs.stream(),
                    one -> Blocking.call(() -> diagnose(one, cases), Blocking.OWN_THREAD),
                    engine.jobs(),
                    (GradedSubmission submission) -> {
                        graded.add(submission);
                        progress.step();
                    });
        }
        return graded;
    }

    private GradedSubmission diagnose(ProgramSelector.Selected one, List<PreparedTestCase> cases) {
        Investigator investigator = new Investigator(new Pipeline(engine), one.program());
        try {
            Result shrunk = options.shrinks()
                    ? shrinkFirstWrongCase(investigator, cases).orElse(null)
                    : null;
            return one.submission().with(investigator.findings(), shrunk);
        } catch (RuntimeException | VirtualMachineError fault) {
            // The verdicts are in, and are not to be lost for want of a hint.
            console.printError(one.program().name() + ": warning: could not be diagnosed: " + Faults.reason(fault));
            return one.submission();
        }
    }

    /** The smaller cases are judged as the suite's own of that format are. */
    private Optional<Result> shrinkFirstWrongCase(Investigator investigator, List<PreparedTestCase> cases) {
        return investigator.program().diagnoser().wrongCases().findFirst().flatMap(game -> {
            PreparedTestCase like = cases.stream()
                    .filter(testCase -> game.format().equals(testCase.format()))
                    .findFirst()
                    .orElseThrow();
            boolean anyLanguage = like.content() instanceof PreparedTestCase.Usable usable && usable.anyLanguage();
            ShrinkBudget budget = new ShrinkBudget();
            try {
                return investigator.shrink(
                        game,
                        !game.format().validator().allows(game, false),
                        smaller -> PreparedTestCase.of(smaller, like.checker(), anyLanguage ? null : like.language()),
                        result -> budget.pay(result)
                                && result.evidence().showsWrongOutcome()
                                && result.evidence().crash() == null,
                        budget::isLeft);
            } catch (IOException unjudged) {
                return Optional.empty();
            }
        });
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
