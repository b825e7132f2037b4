package battleship.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.apache.commons.io.function.IOSupplier;

/** Temporary files and folders, which are removed when the process ends, by Ctrl-C too. */
public final class TempFiles {

    private static final Set<Path> LEFT = ConcurrentHashMap.newKeySet();

    /** Taken for good as the process ends, so that nothing is made behind the removal's back. */
    private static final ReadWriteLock SHUTDOWN = new ReentrantReadWriteLock();

    static {
        Shutdown.install();
    }

    private TempFiles() {}

    /** A new folder that only this user can enter. */
    public static Path folder() throws UserException {
        try {
            return unlessExiting(
                    () -> track(Files.createTempDirectory("battleship-").toRealPath()));
        } catch (IOException e) {
            throw UserException.cannotWrite(System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** Removes a file or a whole folder, as far as that can be done. Links are not followed. */
    public static void remove(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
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

    static void removeAll() {
        SHUTDOWN.writeLock().lock();
        LEFT.forEach(TempFiles::remove);
    }

    /** Makes a temporary file, or waits for the end of the process if that has begun. */
    static <T> T unlessExiting(IOSupplier<T> creation) throws IOException {
        SHUTDOWN.readLock().lock();
        try {
            return creation.get();
        } finally {
            SHUTDOWN.readLock().unlock();
        }
    }

    static Path track(Path path) {
        LEFT.add(path);
        return path;
    }

    static void forget(Path path) {
        LEFT.remove(path);
    }
}
