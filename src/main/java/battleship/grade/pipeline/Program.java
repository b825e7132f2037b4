package battleship.grade.pipeline;

import battleship.grade.result.Result;
import battleship.grade.verdict.Judgement;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;

/** Whatever answers test cases of type {@code C}: the built-in referee, or a submission. */
public interface Program<C> {
    /** Starts a run, and must not block. A run that is no longer {@code wanted} may be skipped. */
    CompletionStage<Result> run(C testCase, BooleanSupplier wanted);

    /** The result of a case on which there is no output to judge. */
    Result withoutOutput(C testCase, Judgement judgement);
}
