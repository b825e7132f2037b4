package battleship.program.scheduler;

import akka.actor.typed.ActorRef;
import battleship.program.build.ProgramSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * The scheduler as ordinary code uses it. No call waits.
 *
 * @param rank runs of a lower one go first
 */
public record RunQueue(ActorRef<Scheduler.Command> scheduler, int rank) {
    /** Builds go before all runs, so that a missing compiler costs no grading. */
    private static final int RANK_OF_BUILDS = -1;

    public RunQueue(ActorRef<Scheduler.Command> scheduler) {
        this(scheduler, 0);
    }

    public RunQueue withRank(int other) {
        return new RunQueue(scheduler, other);
    }

    /** Has one worker build the program, to learn whether it compiles. */
    public CompletionStage<RunOutcome> build(ProgramSource program) {
        CompletableFuture<RunOutcome> outcome = new CompletableFuture<>();
        scheduler.tell(new Scheduler.Submit(RANK_OF_BUILDS, program, null, () -> true, outcome, outcome));
        return outcome;
    }

    /** Runs the program, unless it is no longer {@code wanted} when its turn comes. The output is discarded once it is judged. */
    public <R> CompletionStage<R> run(
            ProgramSource program,
            Exchange exchange,
            BooleanSupplier wanted,
            Function<RunOutcome, CompletionStage<R>> judge) {
        CompletableFuture<RunOutcome> outcome = new CompletableFuture<>();
        CompletionStage<R> judged =
                outcome.thenCompose(done -> judge.apply(done).whenComplete((result, fault) -> done.discard()));
        scheduler.tell(new Scheduler.Submit(rank, program, exchange, wanted, outcome, judged));
        return judged;
    }
}
