package battleship.submission;

import battleship.io.UserException;

/** Where programs are built and run: this machine, or workers. Safe for several threads. */
public interface ExecutionBackend {

    /**
     * Builds a submission.
     *
     * @throws UserException if a compiler is missing
     */
    Program build(Submission submission) throws UserException;

    Program install(ShellCommand command) throws UserException;
}
