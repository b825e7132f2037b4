package battleship.program.process;

import java.util.concurrent.CompletableFuture;

/**
 * A running program whose stdin and stdout are pipes. One thread may read while another writes. The program is held to its
 * limits all the while, so no call waits for ever.
 */
public interface Connection extends AutoCloseable {
    /** Waits for output, and returns its length, or -1 once the program has ended and all has been read. */
    int read(byte[] into);

    /** Waits for room in the pipe. Returns false if the program ended while there was none. */
    boolean write(byte[] bytes, int length);

    void endInput();

    /** Ends the program if it has passed a limit. Otherwise its limits of time start afresh, and this returns true. */
    boolean restartClock();

    /** From now on the program's idle time counts only while this other one is idle too, or has ended. */
    void pairWith(Connection other);

    /** The nanoseconds before this moment for which we had been waiting for it, if it is idle and we still are. */
    long silenceBefore(long moment);

    /** Whether it has closed its stdout and now waits, and we have read all that it printed. */
    boolean hasClosedOutput();

    /** How it ended, without its output. No process of it is left by then. A failure of the future is our own. */
    CompletableFuture<RunResult> ended();

    /** Ends the program, without waiting for that. */
    void stop();

    /** Ends the program and waits. No other call may be going on. */
    @Override
    void close();
}
