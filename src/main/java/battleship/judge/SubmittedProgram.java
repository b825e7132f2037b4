package battleship.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.build.ProgramSource;
import battleship.checker.Mismatch;
import battleship.diagnosis.MistakeDiagnoser;
import battleship.diagnosis.MistakeDiagnoser.Evidence;
import battleship.engine.Blocking;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.judge.PreparedTestCase.Unusable;
import battleship.judge.PreparedTestCase.Usable;
import battleship.sandbox.Limits;
import battleship.sandbox.RunResult;
import battleship.scheduler.RunOutcome;
import battleship.scheduler.RunQueue;
import java.io.IOException;
import java.time.Duration;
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
        Executor blocking,
        MistakeDiagnoser diagnoser)
        implements Program<PreparedTestCase> {

    @Override
    public CompletionStage<Result> run(PreparedTestCase testCase, BooleanSupplier wanted) {
        Optional<Judgement> withoutRun =
                testCase.content() instanceof Unusable unusable ? Optional.of(unusable.judgement()) : buildFailure;
        if (withoutRun.isPresent()) {
            return CompletableFuture.completedFuture(withoutOutput(testCase, withoutRun.get()));
        }
        Usable usable = (Usable) testCase.content();
        Function<RunOutcome, CompletionStage<Result>> judge =
                outcome -> Blocking.call(() -> judge(testCase, usable, outcome), blocking);
        return queue.run(Objects.requireNonNull(source), usable.input(), wanted, judge);
    }

    @Override
    public Result withoutOutput(PreparedTestCase testCase, Judgement judgement) {
        return result(testCase, judgement, testCase.language(), Duration.ZERO, Evidence.NONE);
    }

    @Override
    public void learnFrom(Result result) {
        diagnoser.record(Objects.requireNonNull(result.attempt()).evidence());
    }

    /** The same program for a trial, whose results must not count towards its diagnosis. */
    SubmittedProgram withoutDiagnosis() {
        return new SubmittedProgram(name, source, buildFailure, queue, limits, blocking, new MistakeDiagnoser());
    }

    SubmittedProgram failingWith(Judgement judgement) {
        return new SubmittedProgram(name, null, Optional.of(judgement), queue, limits, blocking, diagnoser);
    }

    private Result judge(PreparedTestCase testCase, Usable usable, RunOutcome outcome) throws IOException {
        if (!(outcome instanceof RunOutcome.Ran ran)) {
            return withoutOutput(testCase, RunJudge.ofNoRun(outcome));
        }
        RunResult run = ran.result();
        Format format = usable.explainable() ? testCase.format() : null;
        Language spoken = format == null ? Language.EN : format.languageOf(new String(run.output(), ISO_8859_1));
        Language language = usable.anyLanguage() ? spoken : testCase.language();
        byte[] answer = language == testCase.language()
                ? usable.answer().get()
                : gameOf(testCase, usable).answer(language).getBytes(UTF_8);
        Optional<Mismatch> mismatch = testCase.checker().check(answer, run.output());
        if (!run.succeeded()) {
            boolean outputIsRight = mismatch.isEmpty() && run.output().length > 0;
            return result(
                    testCase, RunJudge.ofFailedRun(run, outputIsRight, limits), language, run.time(), Evidence.NONE);
        }
        Judgement judgement = OutputJudge.ofSubmission(mismatch, run.output(), testCase.input(), format);
        Evidence evidence = format != null && diagnoser.couldLearnFrom(format, judgement.passed())
                ? diagnoser.examine(
                        gameOf(testCase, usable), spoken, testCase.checker(), run.output(), judgement.passed())
                : Evidence.NONE;
        return result(testCase, judgement, language, run.time(), evidence);
    }

    private static GameRecord gameOf(PreparedTestCase testCase, Usable usable) throws IOException {
        return GameRecord.of(
                Objects.requireNonNull(testCase.format()),
                new String(usable.input().get(), UTF_8));
    }

    private Result result(
            PreparedTestCase testCase, Judgement judgement, Language language, Duration time, Evidence evidence) {
        boolean disputed = testCase.content() instanceof Usable usable && usable.disputed();
        Result.Attempt attempt = new Result.Attempt(name, testCase.checker().rule(), time, disputed, evidence);
        return new Result(
                testCase.input(),
                testCase.answerFile(),
                testCase.format(),
                language,
                judgement,
                testCase.warnings(),
                attempt);
    }
}
