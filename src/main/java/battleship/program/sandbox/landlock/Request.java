package battleship.program.sandbox.landlock;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A system call that a thread of a program waits in. Its arguments cannot change, but another thread may change what they point
 * to. So a path never decides that a call may go on: it only says what the supervisor does in the call's place.
 */
record Request(int thread, SystemCall call, List<Long> arguments) {
    /** In place of the number of an argument that a call does not have. */
    static final int NONE = -1;

    private static final int LONGEST_PATH = 4096;

    int intAt(int argument) {
        return arguments.get(argument).intValue();
    }

    long longAt(int argument) {
        return arguments.get(argument);
    }

    /** As many of the bytes that an argument points to as the program has. */
    byte[] bytesAt(int argument, int most) throws IOException {
        try (RandomAccessFile memory = new RandomAccessFile("/proc/" + thread + "/mem", "r")) {
            byte[] bytes = new byte[most];
            memory.seek(longAt(argument));
            return Arrays.copyOf(bytes, Math.max(0, memory.read(bytes)));
        }
    }

    /** The absolute path that two arguments name: the descriptor of a folder, and a path from there. */
    Path path(int folder, int name) throws IOException {
        String text = textAt(name);
        return (text.startsWith("/")
                        ? Path.of(text)
                        : Files.readSymbolicLink(Path.of(start(folder))).resolve(text))
                .normalize();
    }

    /** Empty if it cannot be read, as when the thread has just been killed. */
    Optional<Path> pathIfKnown(int folder, int name) {
        try {
            return Optional.of(path(folder, name));
        } catch (IOException | InvalidPathException unreadable) {
            return Optional.empty();
        }
    }

    /** A path by which the grader reaches that very file, even if it has no name any more. */
    String route(int folder, int name) throws IOException {
        String text = textAt(name);
        return text.startsWith("/")
                ? text.replaceFirst("^/proc/self/", "/proc/" + thread + "/")
                : start(folder) + (text.isEmpty() ? "" : "/" + text);
    }

    private String start(int folder) {
        return "/proc/" + thread
                + (folder == NONE || intAt(folder) == Kernel.AT_FDCWD ? "/cwd" : "/fd/" + intAt(folder));
    }

    private String textAt(int argument) throws IOException {
        if (argument == NONE || longAt(argument) == 0) {
            return "";
        }
        byte[] bytes = bytesAt(argument, LONGEST_PATH);
        int end = 0;
        while (end < bytes.length && bytes[end] != 0) {
            end++;
        }
        return new String(bytes, 0, end, UTF_8);
    }
}
