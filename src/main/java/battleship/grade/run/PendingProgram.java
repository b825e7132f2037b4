package battleship.grade.run;

import battleship.grade.pipeline.Program;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A submission whose program may still be compiling, so that the runs of others need not wait for it. */
public final class PendingProgram implements Program<PreparedTestCase> {
    private final CompletableFuture<SubmittedProgram> program;

    /** Each run starts after the one before it, as a future's dependants have no order. */
    private CompletableFuture<?> lastStarted;

    public PendingProgram(CompletableFuture<SubmittedProgram> program) {
        this.program = program;
        this.lastStarted = program;
    }

    @Override
    public CompletionStage<Result> run(PreparedTestCase testCase, BooleanSupplier wanted) {
        CompletableFuture<CompletionStage<Result>> started =
                lastStarted.thenApply(before -> program.join().run(testCase, wanted));
        lastStarted = started;
        return started.thenCompose(Function.identity());
    }

    @Override
    public Result withoutOutput(PreparedTestCase testCase, Judgement judgement) {
        return program.join().withoutOutput(testCase, judgement);
    }
}
