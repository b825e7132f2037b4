package battleship.sandbox;

import java.io.IOException;
import java.nio.file.Path;

/** How a command is set apart from the grader: by the sandbox, or merely in a session and a folder of its own. */
public interface Sandbox {

    /**
     * Prepares the process.
     *
     * @param scratch a path that is free for this run, and removed after it
     */
    ProcessBuilder prepare(ProcessSpec spec, Path scratch) throws IOException;

    /** Throws if a run that failed did so because this sandbox is broken, which is not the program's fault. */
    default void checkAfterFailure(ProcessSpec spec, RunResult failed) throws IOException {}
}
