package battleship.program.scheduler;

import battleship.program.process.RunResult;

/** What came of a request to build or run a program. */
public sealed interface RunOutcome {
    /** Frees the disk space of its output, if it has one. */
    default void discard() {}

    /** The fingerprint is empty unless runs are cached. */
    record Built(String fingerprint) implements RunOutcome {}

    /**
     * The program ran.
     *
     * @param gap why the worker's tools may be to blame if it fails the case; empty if that is its own doing
     */
    record Ran(RunResult result, String gap) implements RunOutcome {
        public Ran(RunResult result) {
            this(result, "");
        }

        @Override
        public void discard() {
            result.output().discard();
        }
    }

    /** The program ran, and may have failed for what the worker lacks: a later interpreter, or a library. */
    record Unsupported(String reason, String errorTail) implements RunOutcome {}

    /** The student's fault: it does not compile. */
    record CompileError(String reason, String compilerOutput) implements RunOutcome {}

    /** A worker lacks the compiler or interpreter. From the scheduler, it means that all of them do. */
    record MissingTool(String reason, boolean endsGrading) implements RunOutcome {}

    /** Our fault, or the machine's. From the scheduler, it means that no other worker could take the run. */
    record Failed(String reason) implements RunOutcome {}

    /** No worker was left, and none came in time. */
    record NoWorker() implements RunOutcome {}

    /** The result was no longer wanted when the run's turn came. */
    record Cancelled() implements RunOutcome {}
}
