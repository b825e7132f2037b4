package battleship.grade.run;

import battleship.engine.threads.Blocking;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.preparation.PreparedTestCase.Unusable;
import battleship.grade.preparation.PreparedTestCase.Usable;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.RunJudge;
import battleship.grade.verdict.Verdict;
import battleship.io.text.Bytes;
import battleship.io.text.Text;
import battleship.program.build.ProgramSource;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import battleship.program.scheduler.RunOutcome;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;

/** One submission on one case, from beginning to end: start, exchange, check. No step blocks the thread that calls it. */
record SubmissionRun(SubmittedProgram program, PreparedTestCase testCase) {
    private static final int SHOWN_BYTES = 4 << 10;

    /** Nothing is started if the case or the program is at fault. */
    CompletionStage<Result> start(BooleanSupplier wanted) {
        if (testCase.content() instanceof Unusable unusable) {
            return CompletableFuture.completedFuture(withoutOutput(unusable.judgement()));
        }
        if (program.build() instanceof SubmittedProgram.Unbuilt unbuilt) {
            return CompletableFuture.completedFuture(withoutOutput(unbuilt.judgement()));
        }
        return exchange(((SubmittedProgram.Built) program.build()).source(), (Usable) testCase.content(), wanted);
    }

    /** When a worker has a free slot, the program gets the whole input there, and all that it prints is kept. */
    private CompletionStage<Result> exchange(ProgramSource source, Usable usable, BooleanSupplier wanted) {
        return program.queue()
                .run(
                        source,
                        usable.input(),
                        wanted,
                        outcome -> Blocking.call(() -> check(usable, outcome), program.blocking()));
    }

    /** A failure that may be this machine's is not counted against the student. */
    private Result check(Usable usable, RunOutcome outcome) throws IOException {
        if (!(outcome instanceof RunOutcome.Ran ran)) {
            return withoutOutput(RunJudge.ofNoRun(outcome));
        }
        RunResult run = ran.result();
        OutputCheck.Checked checked = new OutputCheck(testCase, usable, run).check();
        if (run.succeeded() && checked.judgement().passed()) {
            return result(checked, run.usage(), "");
        }
        boolean outputIsRight = checked.judgement().passed() && run.output().size() > 0;
        Judgement failure =
                run.succeeded() ? checked.judgement() : RunJudge.ofFailedRun(run, outputIsRight, program.limits());
        if (!ran.gap().isEmpty()) {
            return withoutOutput(new Judgement(Verdict.REVIEW, ran.gap(), failure.log()));
        }
        if (run.doubt().isPresent()) {
            return withoutOutput(new Judgement(Verdict.JE, run.doubt().get(), failure.log()));
        }
        return result(
                new OutputCheck.Checked(failure, checked.language(), checked.evidence()),
                run.usage(),
                opening(run.output()));
    }

    Result withoutOutput(Judgement judgement) {
        return result(new OutputCheck.Checked(judgement, testCase.language(), Evidence.NONE), Usage.NONE, "");
    }

    private Result result(OutputCheck.Checked checked, Usage usage, String shown) {
        Result.Attempt attempt = new Result.Attempt(
                program.name(), testCase.checker(), usage, testCase.isDisputed(), shown, checked.evidence());
        return new Result(
                testCase.input(),
                testCase.answerFile(),
                testCase.format(),
                checked.language(),
                checked.judgement(),
                testCase.warnings(),
                attempt);
    }

    private static String opening(Bytes output) throws IOException {
        try (InputStream in = output.open()) {
            return Text.decode(in.readNBytes(SHOWN_BYTES)) + (output.size() > SHOWN_BYTES ? "..." : "");
        }
    }
}
