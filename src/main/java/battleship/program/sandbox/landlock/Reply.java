package battleship.program.sandbox.landlock;

import battleship.program.process.Libc;

/** What the supervisor answers to a {@link Request}. */
sealed interface Reply {
    Reply GO_ON = new GoOn();
    Reply SUCCESS = new Ended(0);

    /** The kernel makes the call, and Landlock has its say. */
    record GoOn() implements Reply {}

    /** The call is over, with this error or with 0. */
    record Ended(int errno) implements Reply {}

    /** The call returns a copy of this descriptor of the grader's, which is then closed. */
    record Opened(int descriptor, int flags) implements Reply {}

    /** The outcome of the call that the supervisor has just made in its place. */
    static Reply of(int result) {
        return result < 0 ? new Ended(Libc.errno()) : SUCCESS;
    }

    static Reply goOnIf(boolean harmless, int otherwise) {
        return harmless ? GO_ON : new Ended(otherwise);
    }
}
