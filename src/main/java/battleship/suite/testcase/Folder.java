package battleship.suite.testcase;

import battleship.game.exercise.Exercises;
import battleship.io.message.Messages;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;

/**
 * A folder that holds cases or expected files. Both prefixes are empty or end in a slash.
 *
 * <p>It lists and opens through {@code java.io}, which takes half the time of {@code java.nio} on small files.
 *
 * @param relative the way to it from the path that the user named
 * @param shown the way to it in messages, which for an unpacked zip goes through the zip
 */
public record Folder(Path path, String relative, String shown, Exercises exercises) {

    Folder(Path path, String relative, String shown) {
        this(path, relative, shown, Exercises.STANDARD);
    }

    Folder governedBy(Exercises nearer) {
        return new Folder(path, relative, shown, nearer);
    }

    /** Its path as it was typed, and with its links followed. None if it has gone. */
    public List<Path> absoluteForms() {
        try {
            return List.of(path.toAbsolutePath().normalize(), path.toRealPath());
        } catch (IOException gone) {
            return List.of();
        }
    }

    Folder child(String name) {
        return new Folder(path.resolve(name), relative + name + "/", shown + name + "/", exercises);
    }

    File file(String name) {
        return new File(path.toString().isEmpty() ? null : path.toString(), name);
    }

    InputStream open(String name) throws IOException {
        return new FileInputStream(file(name));
    }

    String[] names() throws IOException {
        String[] names = file(".").list();
        if (names == null) {
            // Fails as well, but says why.
            path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
            throw new IOException("it cannot be listed");
        }
        return names;
    }

    /** Why an entry of this folder is not a regular file. */
    String whyNoFile(String name) {
        if (name.indexOf('\uFFFD') >= 0) {
            return "its name is not valid in this locale; use UTF-8 for both";
        }
        Path entry = path.resolve(name);
        try {
            boolean isFolder =
                    Files.readAttributes(entry, BasicFileAttributes.class).isDirectory();
            return isFolder ? "it is a folder" : "it is not a regular file";
        } catch (IOException e) {
            return Files.isSymbolicLink(entry)
                    ? "it is a symbolic link that loops or leads nowhere"
                    : Messages.reason(e);
        }
    }

    static String asPrefix(Path path) {
        String text = path.toString();
        return text.isEmpty() || text.endsWith("/") ? text : text + "/";
    }
}
