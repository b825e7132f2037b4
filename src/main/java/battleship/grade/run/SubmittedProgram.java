package battleship.grade.run;

import battleship.engine.threads.Blocking;
import battleship.game.wording.Language;
import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.pipeline.Program;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.preparation.PreparedTestCase.Unusable;
import battleship.grade.preparation.PreparedTestCase.Usable;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.OutputJudge;
import battleship.grade.verdict.RunJudge;
import battleship.grade.verdict.Verdict;
import battleship.io.message.Messages;
import battleship.io.text.Bytes;
import battleship.io.text.HeapAllowance;
import battleship.program.build.ProgramSource;
import battleship.program.build.SourceFiles;
import battleship.program.process.Limits;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import battleship.program.scheduler.RunOutcome;
import battleship.program.scheduler.RunQueue;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A submission in the pipeline. The scheduler has it run, and its output is judged here, on the blocking pool.
 *
 * @param buildFailure the judgement on every case, if it cannot be run
 */
public record SubmittedProgram(
        String name,
        @Nullable ProgramSource source,
        Optional<Judgement> buildFailure,
        RunQueue queue,
        Limits limits,
        Executor blocking)
        implements Program<PreparedTestCase> {
    @Override
    public CompletionStage<Result> run(PreparedTestCase testCase, BooleanSupplier wanted) {
        Optional<Judgement> withoutRun =
                testCase.content() instanceof Unusable unusable ? Optional.of(unusable.judgement()) : buildFailure;
        if (withoutRun.isPresent()) {
            return CompletableFuture.completedFuture(withoutOutput(testCase, withoutRun.get()));
        }
        Bytes input = testCase.content() instanceof PreparedTestCase.Validated validated
                ? validated.input()
                : ((Usable) testCase.content()).input();
        Function<RunOutcome, CompletionStage<Result>> judge =
                outcome -> Blocking.call(() -> judge(testCase, outcome), blocking);
        return queue.run(Objects.requireNonNull(source), input, wanted, judge);
    }

    @Override
    public Result withoutOutput(PreparedTestCase testCase, Judgement judgement) {
        return result(
                testCase, new SubmissionRun.Judged(judgement, testCase.language(), Evidence.NONE, ""), Usage.NONE);
    }

    /** The same program, which fails to compile if its sources are larger than this. */
    public SubmittedProgram withinCodeLimit(long bytes) {
        boolean tooLarge = source instanceof SourceFiles files
                && files.plan().sourceSets().get(0).stream()
                                .mapToLong(file ->
                                        files.folder().resolve(file).toFile().length())
                                .sum()
                        > bytes;
        return tooLarge
                ? failingWith(new Judgement(
                        Verdict.CE, "its source is larger than the package's limit of " + Messages.size(bytes)))
                : this;
    }

    public SubmittedProgram failingWith(Judgement judgement) {
        return new SubmittedProgram(name, null, Optional.of(judgement), queue, limits, blocking);
    }

    private Result judge(PreparedTestCase testCase, RunOutcome outcome) throws IOException {
        if (!(outcome instanceof RunOutcome.Ran ran)) {
            return withoutOutput(testCase, RunJudge.ofNoRun(outcome));
        }
        SubmissionRun.Judged judged = testCase.content() instanceof PreparedTestCase.Validated validated
                ? byValidator(validated, ran.result())
                : new SubmissionRun(testCase, (Usable) testCase.content(), ran.result(), limits).judge();
        if (!judged.judgement().passed() && !ran.gap().isEmpty()) {
            return withoutOutput(
                    testCase,
                    new Judgement(Verdict.REVIEW, ran.gap(), judged.judgement().log()));
        }
        Optional<String> doubt =
                judged.judgement().passed() ? Optional.empty() : ran.result().doubt();
        return doubt.isPresent()
                ? withoutOutput(
                        testCase,
                        new Judgement(
                                Verdict.JE, doubt.get(), judged.judgement().log()))
                : result(testCase, judged, ran.result().usage());
    }

    private SubmissionRun.Judged byValidator(PreparedTestCase.Validated testCase, RunResult run) throws IOException {
        Judgement judgement = run.succeeded()
                ? HeapAllowance.load(
                        run.output(),
                        output -> OutputJudge.byValidator(
                                testCase.validator(), testCase.input(), testCase.answer(), output))
                : RunJudge.ofFailedRun(run, false, limits);
        Evidence evidence = Evidence.ofUnread(judgement.passed(), Crash.of(run, RunJudge.exit(run.exitCode())));
        return SubmissionRun.Judged.of(judgement, Language.EN, evidence, run.output());
    }

    private Result result(PreparedTestCase testCase, SubmissionRun.Judged judged, Usage usage) {
        boolean disputed = testCase.content() instanceof Usable usable && usable.disputed();
        Result.Attempt attempt = new Result.Attempt(
                name,
                testCase.checker(),
                usage,
                disputed,
                judged.evidence().gameRight(),
                judged.output(),
                judged.evidence());
        return new Result(
                testCase.input(),
                testCase.answerFile(),
                testCase.format(),
                judged.language(),
                judged.judgement(),
                testCase.warnings(),
                attempt);
    }
}
