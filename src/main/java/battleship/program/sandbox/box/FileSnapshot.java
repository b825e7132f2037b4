package battleship.program.sandbox.box;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;

/** How some files and folders were at one moment. A file that is added or removed shows as a change of its folder. */
public final class FileSnapshot {
    /** The clock of a file system is too coarse to show a change within milliseconds, unless the time before it is long ago. */
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    private final Map<Path, Map<String, Object>> states = new LinkedHashMap<>();

    /** Adds a folder that can be written to and all within it, but for what is {@code readOnly}. */
    public void addTree(Path path, Predicate<Path> readOnly) throws IOException {
        if (readOnly.test(path)) {
            return;
        }
        Files.setLastModifiedTime(path, LONG_AGO);
        add(path);
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                for (Path entry : entries) {
                    addTree(entry, readOnly);
                }
            }
        }
    }

    public void add(Path path) throws IOException {
        states.put(path, stateOf(path));
    }

    public boolean isUnchanged() {
        try {
            for (Map.Entry<Path, Map<String, Object>> state : states.entrySet()) {
                if (!stateOf(state.getKey()).equals(state.getValue())) {
                    return false;
                }
            }
            return true;
        } catch (IOException gone) {
            return false;
        }
    }

    private static Map<String, Object> stateOf(Path path) throws IOException {
        return Files.readAttributes(path, "unix:fileKey,mode,size,ctime,lastModifiedTime", LinkOption.NOFOLLOW_LINKS);
    }
}
