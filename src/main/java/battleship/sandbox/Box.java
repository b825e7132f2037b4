package battleship.sandbox;

import java.util.List;
import java.util.OptionalInt;

/** The surroundings of one program's runs, one run at a time. It serves the next only while no run has left a trace in it. */
interface Box extends AutoCloseable {
    /** A process with this command, whose variables and folder are those that the program should have. */
    ProcessBuilder builder(List<String> command);

    /** The words that make the command after them run inside. */
    List<String> prefix();

    /** The process that adopts the orphans inside, if that is not the grader. */
    OptionalInt init();

    boolean holdsNoProcess(ProcessTree lastRun);

    /** Whether its files are as they were at the start. */
    boolean isUnchanged();

    @Override
    void close();
}
