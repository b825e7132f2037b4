package battleship.grade.validator;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.engine.runtime.Actors;
import battleship.engine.threads.Blocking;
import battleship.io.text.Bytes;
import battleship.program.process.Connection;
import battleship.program.process.Limits;
import battleship.program.process.RunResult;
import battleship.program.process.Transcript;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Passes what a submission and an interactive validator print to each other. Neither sees the end of its input while the other is
 * ending, so that cannot change who ended first. A validator may end the submission's input sooner, by closing its stdout and waiting.
 */
final class Relay {
    private static final int PIECE = 8 << 10;
    private static final long LOOK_EVERY_MILLISECONDS = 50;

    /** How both ended. A submission is stopped as soon as its validator fails or rejects it. */
    record Ending(RunResult submission, RunResult validator, boolean validatorFirst, List<String> dialogue) {}

    private final Transcript transcript = new Transcript();
    private final CompletableFuture<Boolean> validatorFirst;

    private Relay(Connection submission, Connection validator) {
        this.validatorFirst = validator
                .ended()
                .handle((result, fault) -> true)
                .applyToEither(submission.ended().handle((result, fault) -> false), Function.identity());
    }

    static Ending between(Connection submission, Limits limits, Connection validator) throws IOException {
        submission.pairWith(validator);
        validator.pairWith(submission);
        Relay relay = new Relay(submission, validator);
        CompletableFuture<Boolean> flooded = CompletableFuture.supplyAsync(
                () -> relay.pass(submission, "program", limits.output(), validator), Blocking.OWN_THREAD);
        CompletableFuture<?> answered = CompletableFuture.runAsync(
                () -> relay.pass(validator, "validator", Long.MAX_VALUE, submission), Blocking.OWN_THREAD);
        boolean accepts = accepts(validator, submission);
        boolean first = relay.validatorFirst.join();
        if (!accepts) {
            submission.stop();
        }
        Actors.await(CompletableFuture.allOf(flooded, answered));
        RunResult run = Actors.await(submission.ended());
        return new Ending(
                flooded.join() ? new RunResult(RunResult.End.TOO_MUCH_OUTPUT, -1, Bytes.NONE, "", run.usage()) : run,
                Actors.await(validator.ended()),
                first,
                relay.transcript.lastLines());
    }

    /** Waits for the validator's end. */
    private static boolean accepts(Connection validator, Connection submission) {
        CompletableFuture<Boolean> accepts = validator
                .ended()
                .handle((result, fault) -> fault == null && result.exitCode() == KattisOutputValidator.ACCEPTS);
        while (!accepts.thenApply(any -> true)
                .completeOnTimeout(false, LOOK_EVERY_MILLISECONDS, TimeUnit.MILLISECONDS)
                .join()) {
            if (validator.hasClosedOutput()) {
                submission.endInput();
            }
        }
        return accepts.join();
    }

    /** Says whether the speaker was stopped for printing too much. */
    private boolean pass(Connection from, String speaker, long mostBytes, Connection to) {
        byte[] piece = new byte[PIECE];
        long printed = 0;
        for (int length = from.read(piece); length >= 0; length = from.read(piece)) {
            printed += length;
            if (printed > mostBytes) {
                from.stop();
                break;
            }
            transcript.add(speaker, new String(piece, 0, length, UTF_8));
            to.write(piece, length);
        }
        validatorFirst.join();
        to.endInput();
        return printed > mostBytes;
    }
}
