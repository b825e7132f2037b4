package battleship.scheduler;

import akka.actor.typed.ActorRef;
import battleship.submission.ProgramSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** The scheduler as ordinary code uses it. No call waits, and no stage fails. */
public record RunQueue(ActorRef<Scheduler.Command> scheduler) {
    /** Has one worker build the program, to learn whether it compiles. */
    public CompletionStage<RunOutcome> build(ProgramSource program) {
        return submit(program, null, () -> true);
    }

    /** Runs the program, unless it is no longer {@code wanted} when its turn comes. The input is read only then. */
    public CompletionStage<RunOutcome> run(ProgramSource program, IOSupplier<byte[]> input, BooleanSupplier wanted) {
        return submit(program, input, wanted);
    }

    private CompletionStage<RunOutcome> submit(
            ProgramSource program, @Nullable IOSupplier<byte[]> input, BooleanSupplier wanted) {
        CompletableFuture<RunOutcome> outcome = new CompletableFuture<>();
        scheduler.tell(new Scheduler.Submit(program, input, wanted, outcome));
        return outcome;
    }
}
