package battleship.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.build.ProgramSource;
import battleship.diagnosis.MistakeDiagnoser;
import battleship.diagnosis.MistakeDiagnoser.Evidence;
import battleship.engine.Blocking;
import battleship.format.BadInputException;
import battleship.format.CaseReader;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Input;
import battleship.format.Language;
import battleship.format.Transcript;
import battleship.io.Bytes;
import battleship.judge.PreparedTestCase.Unusable;
import battleship.judge.PreparedTestCase.Usable;
import battleship.sandbox.Limits;
import battleship.sandbox.RunResult;
import battleship.sandbox.Usage;
import battleship.scheduler.RunOutcome;
import battleship.scheduler.RunQueue;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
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
    /** No known mistake prints as much for a small case. */
    private static final int LONGEST_EXAMINED = 1 << 20;

    /** Enough of an output to tell its language. */
    private static final int OPENING_BYTES = 64 << 10;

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
        return result(testCase, judgement, testCase.language(), Usage.NONE, Evidence.NONE);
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
        Language spoken = format == null ? Language.EN : format.languageOf(opening(run.output()));
        Language language = usable.anyLanguage() ? spoken : testCase.language();
        Bytes answer = language == testCase.language() ? usable.answer() : answerIn(language, testCase, usable);
        try {
            Judgement judgement = judge(run, answer, testCase, format);
            boolean instructive =
                    run.succeeded() && format != null && diagnoser.couldLearnFrom(format, judgement.passed());
            return result(
                    testCase,
                    judgement,
                    language,
                    run.usage(),
                    instructive ? examine(run, testCase, usable, spoken, judgement) : Evidence.NONE);
        } finally {
            answer.discard();
        }
    }

    /** An output with the answer's own bytes is right under every rule, and need not be loaded. */
    private Judgement judge(RunResult run, Bytes answer, PreparedTestCase testCase, @Nullable Format format)
            throws IOException {
        Judgement ofOutput = run.output().isSameAs(answer)
                ? Judgement.ACCEPTED
                : HeapAllowance.load(run.output(), output -> {
                    try (InputStream right = answer.open()) {
                        return OutputJudge.ofSubmission(
                                testCase.checker().check(right, output),
                                output,
                                testCase.input(),
                                run.succeeded() ? format : null);
                    }
                });
        return run.succeeded()
                ? ofOutput
                : RunJudge.ofFailedRun(run, ofOutput.passed() && run.output().size() > 0, limits);
    }

    private Evidence examine(
            RunResult run, PreparedTestCase testCase, Usable usable, Language spoken, Judgement judgement)
            throws IOException {
        if (!usable.small() || run.output().size() > LONGEST_EXAMINED) {
            return diagnoser.withoutExamining(judgement.passed());
        }
        if (judgement.passed() && !diagnoser.sawWrongOutput()) {
            // The answer stands in for the output, which is not kept.
            return Evidence.postponed(() -> {
                GameRecord game = Uncheck.get(() -> gameOf(testCase, usable));
                return diagnoser.examine(
                        game, spoken, testCase.checker(), game.answer(spoken).getBytes(UTF_8), true);
            });
        }
        GameRecord game = gameOf(testCase, usable);
        return HeapAllowance.load(
                run.output(),
                output -> diagnoser.examine(game, spoken, testCase.checker(), output, judgement.passed()));
    }

    private static GameRecord gameOf(PreparedTestCase testCase, Usable usable) throws IOException {
        return GameRecord.of(
                Objects.requireNonNull(testCase.format()),
                new String(usable.input().readAll(), UTF_8));
    }

    private static String opening(Bytes output) throws IOException {
        try (InputStream in = output.open()) {
            return new String(in.readNBytes(OPENING_BYTES), ISO_8859_1);
        }
    }

    private static Bytes answerIn(Language language, PreparedTestCase testCase, Usable usable) throws IOException {
        try (InputStream input = usable.input().open()) {
            Transcript game = Transcript.of(
                    new CaseReader(Input.stored(input), List.of(Objects.requireNonNull(testCase.format()))), language);
            game.moveLines().discard();
            return game.answer();
        } catch (BadInputException e) {
            throw new IllegalStateException("a case that was played before cannot be played again", e);
        }
    }

    private Result result(
            PreparedTestCase testCase, Judgement judgement, Language language, Usage usage, Evidence evidence) {
        boolean disputed = testCase.content() instanceof Usable usable && usable.disputed();
        Result.Attempt attempt =
                new Result.Attempt(name, testCase.checker().rule(), usage, disputed, judgement.passed(), "", evidence);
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
