package battleship.program.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.text.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * How a run went. All of it is the program's doing; a failure of ours is an exception instead.
 *
 * @param exitCode {@link #SIGNALLED} and the signal's number if a signal ended it
 * @param output to be discarded once it is judged; only its start if a limit ended the run
 * @param errorTail the end of stderr, if it exited with an error
 * @param denied what only this sandbox refused it, so that a failure proves nothing; mostly empty
 */
public record RunResult(End end, int exitCode, Bytes output, String errorTail, Usage usage, String denied) {
    public static final int SIGNALLED = 256;

    /** A denial that may be chance. */
    public static final String INTERRUPTED = "signals that arrive during calls such as open";

    public RunResult(End end, int exitCode, Bytes output, String errorTail, Usage usage) {
        this(end, exitCode, output, errorTail, usage, "");
    }

    public enum End {
        EXITED,
        OUT_OF_CPU_TIME,
        OUT_OF_WALL_TIME,
        /** In a dialogue, it waited for input while we waited for its output. */
        WAITED_FOR_INPUT,
        /** It was still going after {@link Limits#longestRun}, within both its other limits of time, or when we had no more use for it. */
        NEVER_ENDED,
        OUT_OF_MEMORY,
        TOO_MUCH_OUTPUT,
        TOO_MANY_PROCESSES
    }

    /** The result of a run that was seen to end this way. A limit that it passed unseen counts all the same. */
    public static RunResult of(End seen, int exitCode, CapturedOutput output, Usage usage, Limits limits)
            throws IOException {
        End end =
                limits.passedBy(output.size(), usage.memory(), usage.cpuTime()).orElse(seen);
        return end == End.EXITED
                ? new RunResult(end, exitCode, output.takeStdout(), exitCode == 0 ? "" : output.errorTail(), usage)
                : new RunResult(end, -1, output.takeOpening(), "", usage);
    }

    /** The signal that ended a process, or that a shell would mean by its exit code; 0 for none. */
    public static int signalIn(int exitCode) {
        return exitCode > SIGNALLED ? exitCode - SIGNALLED : exitCode > 128 && exitCode < 160 ? exitCode - 128 : 0;
    }

    /** The first bytes of its output, as text. */
    public String outputStart(int bytes) throws IOException {
        try (InputStream in = output.open()) {
            return new String(in.readNBytes(bytes), UTF_8);
        }
    }

    public boolean succeeded() {
        return end == End.EXITED && exitCode == 0;
    }

    public RunResult withErrors(UnaryOperator<String> change) {
        return new RunResult(end, exitCode, output, change.apply(errorTail), usage, denied);
    }

    /** Why its failure cannot be held against the program, if so. */
    public Optional<String> doubt() {
        return Optional.of("it failed, perhaps only because the Landlock sandbox restricts " + denied
                        + "; grade it with bubblewrap")
                .filter(words -> !denied.isEmpty());
    }

    public RunResult withOutput(Bytes other) {
        return new RunResult(end, exitCode, other, errorTail, usage, denied);
    }

    public RunResult withDenied(String what) {
        return new RunResult(end, exitCode, output, errorTail, usage, what);
    }
}
