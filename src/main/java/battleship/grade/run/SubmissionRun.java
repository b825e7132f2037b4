package battleship.grade.run;

import battleship.engine.threads.Blocking;
import battleship.grade.diagnosis.evidence.Crash;
import battleship.grade.diagnosis.evidence.Evidence;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.preparation.PreparedTestCase.Unusable;
import battleship.grade.preparation.PreparedTestCase.Usable;
import battleship.grade.result.Result;
import battleship.grade.validator.Interaction;
import battleship.grade.verdict.Judgement;
import battleship.grade.verdict.RunJudge;
import battleship.io.text.Bytes;
import battleship.io.text.Text;
import battleship.program.build.ProgramSource;
import battleship.program.process.RunResult;
import battleship.program.process.Usage;
import battleship.program.scheduler.RunOutcome;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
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

    /** When a worker has a free slot, the program gets its input there: all at once, or from a validator. */
    private CompletionStage<Result> exchange(ProgramSource source, Usable usable, BooleanSupplier wanted) {
        return program.queue()
                .run(
                        source,
                        usable.exchange(),
                        wanted,
                        outcome -> Blocking.call(() -> check(usable, outcome), program.blocking()));
    }

    private Result check(Usable usable, RunOutcome outcome) throws IOException {
        if (!(outcome instanceof RunOutcome.Ran ran)) {
            return withoutOutput(RunJudge.ofNoRun(outcome));
        }
        RunResult run = ran.result();
        if (usable instanceof PreparedTestCase.Interactive) {
            Interaction.Judged judged = Interaction.judge(run);
            Evidence evidence =
                    Evidence.ofUnread(judged.judgement().passed(), Crash.of(run, RunJudge.exit(run.exitCode())));
            return conclude(
                    ran,
                    new OutputCheck.Checked(judged.judgement(), testCase.language(), evidence),
                    judged.dialogue(),
                    Bytes.NONE);
        }
        return conclude(ran, new OutputCheck(testCase, usable, run).check(), "", run.output());
    }

    /** A failure that may be this machine's is not counted against the student. */
    private Result conclude(RunOutcome.Ran ran, OutputCheck.Checked checked, String dialogue, Bytes output)
            throws IOException {
        RunResult run = ran.result();
        if (run.succeeded() && checked.judgement().passed()) {
            return result(checked, run.usage(), "");
        }
        boolean outputIsRight = checked.judgement().passed() && run.output().size() > 0;
        Judgement failure =
                run.succeeded() ? checked.judgement() : RunJudge.ofFailedRun(run, outputIsRight, program.limits());
        Optional<Judgement> doubtful = RunJudge.ofDoubtfulFailure(ran, failure.log());
        if (doubtful.isPresent()) {
            return withoutOutput(doubtful.get());
        }
        Judgement shown = dialogue.isEmpty() ? failure : failure.after(dialogue);
        return result(
                new OutputCheck.Checked(shown, checked.language(), checked.evidence()), run.usage(), opening(output));
    }

    Result withoutOutput(Judgement judgement) {
        return result(new OutputCheck.Checked(judgement, testCase.language(), Evidence.NONE), Usage.NONE, "");
    }

    private Result result(OutputCheck.Checked checked, Usage usage, String shown) {
        Result.Attempt attempt = new Result.Attempt(
                program.name(),
                testCase.checker(),
                usage,
                testCase.isDisputed(),
                shown,
                checked.evidence(),
                testCase.partialCredit());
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
