package battleship.sandbox;

import java.time.Duration;

/**
 * How a run went. All of it is the program's doing; a failure of ours is an exception instead.
 *
 * @param exitCode 128 and the signal's number if a signal ended it
 * @param errorTail the end of stderr, if it exited with an error
 */
@SuppressWarnings("ArrayRecordComponent") // Output may be megabytes, and is only read.
public record RunResult(End end, int exitCode, byte[] output, String errorTail, Duration time) {

    public enum End {
        EXITED,
        OUT_OF_TIME,
        OUT_OF_MEMORY,
        TOO_MUCH_OUTPUT,
        TOO_MANY_PROCESSES
    }

    public boolean succeeded() {
        return end == End.EXITED && exitCode == 0;
    }
}
