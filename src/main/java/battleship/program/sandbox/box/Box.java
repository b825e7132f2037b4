package battleship.program.sandbox.box;

import battleship.program.process.ProcessTree;
import battleship.program.process.RunResult;
import battleship.program.process.StandardStreams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/** The surroundings of one program's runs, one run at a time. It serves the next only while no run has left a trace in it. */
public interface Box extends AutoCloseable {
    /** The most that a run may store in one folder or file. */
    long FOLDER_BYTES = 128 << 20;

    /** A process with this command, whose variables and folder are those that the program should have. */
    ProcessBuilder builder(List<String> command);

    /** Starts its launcher, with stderr joined to stdout. */
    default Process start(ProcessBuilder launcher) throws IOException {
        return launcher.redirectErrorStream(true).start();
    }

    /** The words that make the command after them run inside. */
    default List<String> prefix() {
        return List.of();
    }

    /** Where its launcher finds the {@link StandardStreams}, if not among the grader's descriptors. */
    default Optional<Path> streamsFolder() {
        return Optional.empty();
    }

    /** The bytes that a program may write to one file, if its folders do not limit that. */
    default OptionalLong largestFile() {
        return OptionalLong.empty();
    }

    /** The process that adopts the orphans inside, if that is not the grader. */
    default OptionalInt init() {
        return OptionalInt.empty();
    }

    /** The sessions that are known to have begun inside. It is a view, which grows. */
    default Set<Integer> sessions() {
        return Set.of();
    }

    /** See {@link RunResult#denied}. */
    default String denied() {
        return "";
    }

    /** Whether a signal has ended a call that only this sandbox holds up. */
    default boolean wasInterrupted(Runnable launcherOpensAFile) {
        return false;
    }

    default boolean holdsNoProcess(ProcessTree lastRun) {
        return lastRun.members().isEmpty();
    }

    /** Whether its files are as they were at the start. */
    boolean isUnchanged();

    @Override
    void close();
}
