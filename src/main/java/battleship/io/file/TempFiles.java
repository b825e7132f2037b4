package battleship.io.file;

import battleship.io.Shutdown;
import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.io.message.Messages;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;

/** Temporary files and folders, which are removed when the process ends, by Ctrl-C too. */
public final class TempFiles {

    /** With less free than this, whatever failed may have failed for that. */
    public static final long NEARLY_NO_ROOM = 1 << 20;

    private static final Set<Path> LEFT = ConcurrentHashMap.newKeySet();

    static {
        Shutdown.cleanUpOnExit(() -> LEFT.forEach(TempFiles::remove));
    }

    private TempFiles() {}

    /** Where they are made: the folder that Java was told to use, or else the user's {@code TMPDIR}. */
    public static Path parent() {
        String javas = System.getProperty("java.io.tmpdir");
        String users = System.getenv().getOrDefault("TMPDIR", "");
        return Path.of(javas.equals("/tmp") && !users.isEmpty() ? users : javas);
    }

    /** A new folder that only this user can enter. */
    public static Path folder() throws IOException {
        requireParent();
        return writing(() -> Shutdown.unlessExiting(
                () -> track(Files.createTempDirectory(parent(), "battleship-").toRealPath())));
    }

    public static void requireParent() throws UserException {
        if (!Files.isDirectory(parent()) || !Files.isWritable(parent())) {
            throw new UserException(
                    parent() + ": is no folder that temporary files can be written to; set TMPDIR to one");
        }
    }

    /** Does a step that writes temporary files, and so can fail only through the machine. */
    public static <T> T writing(IOSupplier<T> step) throws MachineException {
        try {
            return step.get();
        } catch (IOException e) {
            throw failure(Messages.reason(e));
        }
    }

    /** Throws unless this many bytes are free for temporary files, and one can be made. */
    public static void requireRoom(long bytes) throws MachineException {
        if (parent().toFile().getUsableSpace() < bytes) {
            throw failure("the disk is full");
        }
        remove(writing(() -> Files.createTempFile(parent(), "battleship-", "")));
    }

    static MachineException failure(String reason) {
        return new MachineException("temporary files cannot be written to " + parent() + ": " + reason
                + "; make room there, or set TMPDIR");
    }

    /** Removes a file or a whole folder, as far as that can be done. Links are not followed. */
    public static void remove(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                // A program may have made it read-only.
                var unused = path.toFile().setReadable(true)
                        && path.toFile().setWritable(true)
                        && path.toFile().setExecutable(true);
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                    entries.forEach(TempFiles::remove);
                }
            }
            Files.deleteIfExists(path);
            forget(path);
        } catch (IOException | DirectoryIteratorException e) {
            // A leftover is no reason to fail work that is done.
        }
    }

    /** The temporary files and folders that exist now. */
    public static Set<Path> all() {
        return Set.copyOf(LEFT);
    }

    public static Path track(Path path) {
        LEFT.add(path);
        return path;
    }

    static void forget(Path path) {
        LEFT.remove(path);
    }
}
