package battleship.grade.run;

import battleship.grade.pipeline.Program;
import battleship.grade.preparation.PreparedTestCase;
import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import battleship.program.build.ProgramSource;
import battleship.program.process.Limits;
import battleship.program.scheduler.RunQueue;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/** A submission in the pipeline, with all that its runs share. */
public record SubmittedProgram(String name, Build build, RunQueue queue, Limits limits, Executor blocking)
        implements Program<PreparedTestCase> {
    public sealed interface Build {}

    public record Built(ProgramSource source) implements Build {}

    /** It cannot be run, and gets this judgement on every case. */
    public record Unbuilt(Judgement judgement) implements Build {}

    @Override
    public CompletionStage<Result> run(PreparedTestCase testCase, BooleanSupplier wanted) {
        return new SubmissionRun(this, testCase).start(wanted);
    }

    @Override
    public Result withoutOutput(PreparedTestCase testCase, Judgement judgement) {
        return new SubmissionRun(this, testCase).withoutOutput(judgement);
    }

    public Optional<Judgement> buildFailure() {
        return build instanceof Unbuilt unbuilt ? Optional.of(unbuilt.judgement()) : Optional.empty();
    }

    public SubmittedProgram failingWith(Judgement judgement) {
        return new SubmittedProgram(name, new Unbuilt(judgement), queue, limits, blocking);
    }
}
