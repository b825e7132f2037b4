package battleship.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Temporary files and folders, which are removed when the process ends, by Ctrl-C too. */
public final class TempFiles {

    private static final Set<Path> LEFT = ConcurrentHashMap.newKeySet();

    static {
        Shutdown.cleanUpOnExit(() -> LEFT.forEach(TempFiles::remove));
    }

    private TempFiles() {}

    /** A new folder that only this user can enter. */
    public static Path folder() throws UserException {
        try {
            return Shutdown.unlessExiting(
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

    static Path track(Path path) {
        LEFT.add(path);
        return path;
    }

    static void forget(Path path) {
        LEFT.remove(path);
    }
}
