package battleship.program.build;

import battleship.io.file.AtomicFile;
import battleship.program.cache.CacheKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Digests of the files at and below a path, which do not depend on where that path lies.
 *
 * @param leftOut real paths that programs cannot read, or that the grading itself writes
 */
record FileTrees(Set<Path> leftOut) {
    private static final int LARGEST_READ = 16 << 20;

    /** By their content, and for a very large file by its size and date. */
    String byContent(Path root) throws IOException {
        return digest(root, Integer.MAX_VALUE, true);
    }

    /** By their sizes and dates. A folder at the last level has a new date when an entry comes or goes. */
    String byDate(Path root, int levels) throws IOException {
        return digest(root, levels, false);
    }

    private String digest(Path root, int levels, boolean read) throws IOException {
        CacheKey key = new CacheKey();
        if (Files.exists(root)) {
            add(root.toRealPath(), "", levels, read, key);
        }
        return key.hex();
    }

    private void add(Path path, String name, int levels, boolean read, CacheKey key) throws IOException {
        // Python keeps there only what it has made of the sources beside it.
        if (leftOut.contains(path)
                || AtomicFile.isDraft(path)
                || path.endsWith("__pycache__")
                || path.endsWith(".git")) {
            return;
        }
        BasicFileAttributes file;
        try {
            file = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (IOException unseen) {
            key.text(name);
            return;
        }
        if (file.isDirectory() && levels > 0) {
            for (Path entry : entriesOf(path)) {
                add(entry, name + "/" + entry.getFileName(), levels - 1, read, key);
            }
        } else if (file.isSymbolicLink()) {
            key.text(name).text(Files.readSymbolicLink(path));
        } else if (read && file.isRegularFile() && file.size() <= LARGEST_READ && Files.isReadable(path)) {
            key.text(name).text(Files.isExecutable(path)).content(path);
        } else {
            key.text(name).text(file.size()).text(file.lastModifiedTime().toMillis());
        }
    }

    private static List<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
