package battleship.program.submission;

import battleship.io.Shutdown;
import battleship.io.error.UserException;
import battleship.io.file.Archive;
import battleship.io.file.Quota;
import battleship.io.file.TempFiles;
import battleship.io.text.Text;
import battleship.program.language.LanguageTable;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOBiFunction;

/**
 * Our copy of a submission, with its archives unpacked. The student's own files are never written to.
 *
 * <p>Only regular files are copied: a link inside a submission could point at the expected files.
 */
final class SubmissionFiles {
    private static final long MOST_BYTES = 256 << 20;
    private static final int MOST_FILES = 10_000;
    private static final int DEEPEST_ARCHIVE = 8;

    /** Hidden files, and folders whose contents are not the student's work. */
    private static final Pattern NOT_WORK =
            Pattern.compile("(?:^|/)(?:\\.[^/.][^/]*|__MACOSX|venv|site-packages|__pycache__"
                    + "|node_modules|CMakeFiles|cmake-build-[^/]*|target/(?:debug|release))(?:/|$)");

    /**
     * One file of the copy.
     *
     * @param shown its name as it was handed in
     * @param order that of its upload
     */
    record Item(String shown, long order) {}

    private final Path folder;
    private final LanguageTable languages;
    private final Quota quota = new Quota(MOST_BYTES, MOST_FILES);
    private final SortedMap<Path, Item> items = new TreeMap<>();
    private final SortedMap<String, String> renamed = new TreeMap<>();
    private final List<String> unread = new ArrayList<>();

    /** Copies the uploads into an empty folder. */
    SubmissionFiles(List<Upload> uploads, Path folder, LanguageTable languages) throws IOException {
        this.folder = folder;
        this.languages = languages;
        List<Path> added = new ArrayList<>();
        for (Upload upload : uploads.stream()
                .sorted(Comparator.comparingLong(Upload::order).reversed())
                .toList()) {
            Map<Path, Path> files = filesIn(upload.path().toRealPath(), Path.of(upload.name()));
            if (fitInQuota(files.values())) {
                added.addAll(add(files, upload.order(), Files::copy));
            } else {
                unread.add(upload.path().getFileName() + ": is past the limit of " + quota);
            }
        }
        unpackArchives(added, 1);
        replaceEarlierFiles();
    }

    /** Loose files that were uploaded again belong in the folder that they first came in, and new ones beside them too. */
    private void replaceEarlierFiles() throws IOException {
        Map<Long, List<Path>> looseByOrder = items.entrySet().stream()
                .filter(file -> file.getKey().getParent() == null)
                .collect(Collectors.groupingBy(
                        file -> file.getValue().order(),
                        TreeMap::new,
                        Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
        for (Map.Entry<Long, List<Path>> loose : looseByOrder.entrySet()) {
            List<Path> homes = items.entrySet().stream()
                    .filter(other -> other.getValue().order() < loose.getKey()
                            && loose.getValue().stream().anyMatch(other.getKey()::endsWith))
                    .map(other -> SourceFile.folderOf(other.getKey()))
                    .distinct()
                    .toList();
            for (Path file : homes.size() == 1 ? loose.getValue() : List.<Path>of()) {
                Files.deleteIfExists(folder.resolve(homes.get(0)).resolve(file));
                rename(file, homes.get(0).resolve(file));
            }
        }
    }

    Path folder() {
        return folder;
    }

    /** By their paths within the folder. */
    SortedMap<Path, Item> items() {
        return Collections.unmodifiableSortedMap(items);
    }

    /** Why each upload or archive that is not in the copy could not be read. */
    List<String> unread() {
        return unread;
    }

    void rename(Path file, Path other) throws IOException {
        store(folder.resolve(file), other, Files::move);
        items.put(other, Objects.requireNonNull(items.remove(file)));
        String name = String.valueOf(other.getFileName());
        if (!file.endsWith(name)) {
            renamed.put(name, String.valueOf(file.getFileName()));
        }
    }

    /** The earlier names of the files that have new ones, by those. A name that two files have stands for neither. */
    Map<String, String> renamed() {
        Map<String, String> names = new TreeMap<>(renamed);
        names.keySet()
                .removeIf(name -> items.keySet().stream()
                                .filter(file -> file.endsWith(name))
                                .count()
                        > 1);
        return names;
    }

    private boolean fitInQuota(Collection<Path> files) throws IOException {
        for (Path file : files) {
            if (!quota.take(Files.size(file))) {
                return false;
            }
        }
        return true;
    }

    private void unpackArchives(List<Path> files, int depth) throws IOException {
        for (Path file : files) {
            if (!Archive.isArchive(folder.resolve(file))) {
                continue;
            }
            Item item = Objects.requireNonNull(items.get(file));
            if (depth > DEEPEST_ARCHIVE) {
                unread.add(item.shown() + ": lies inside " + DEEPEST_ARCHIVE + " other archives");
                continue;
            }
            Path unpacked = Shutdown.unlessExiting(() -> Files.createTempDirectory(folder, ".unpacked-"));
            try {
                new Archive(folder.resolve(file), item.shown())
                        .unpack(unpacked, quota, name -> !NOT_WORK.matcher(name).find());
                unpackArchives(add(filesIn(unpacked, placeFor(file)), item.order(), Files::move), depth + 1);
            } catch (UserException refusal) {
                unread.add(refusal.getMessage());
            } finally {
                TempFiles.remove(unpacked);
            }
        }
    }

    /** An archive that is alone in its folder gives way to its contents. Another stays, as it may be the program's data. */
    private Path placeFor(Path archive) throws IOException {
        Path beside = SourceFile.folderOf(archive);
        if (items.keySet().stream()
                .allMatch(
                        other -> other.equals(archive) || !folder.resolve(other).startsWith(folder.resolve(beside)))) {
            items.remove(archive);
            Files.delete(folder.resolve(archive));
            return beside;
        }
        Path named = Path.of(Archive.EXTENSION.matcher(archive.toString()).replaceFirst(""));
        return Files.exists(folder.resolve(named)) ? Path.of(archive + " unpacked") : named;
    }

    /** Adds the files whose names are still free, and returns those names. */
    private List<Path> add(Map<Path, Path> files, long order, IOBiFunction<Path, Path, Path> transfer)
            throws IOException {
        List<Path> added = new ArrayList<>();
        for (Map.Entry<Path, Path> file : files.entrySet()) {
            String shown = Text.composed(file.getKey().toString());
            // Some platforms take no source files, so students add .txt.
            Path withoutTxt = Path.of(shown.replaceFirst("(?i)\\.txt$", ""));
            Path name = languages.of(withoutTxt).isPresent() && !files.containsKey(withoutTxt)
                    ? withoutTxt
                    : Path.of(shown);
            if (items.putIfAbsent(name, new Item(shown, order)) == null) {
                store(file.getValue(), name, transfer);
                added.add(name);
            }
        }
        return added;
    }

    private void store(Path source, Path name, IOBiFunction<Path, Path, Path> transfer) throws IOException {
        Path target = folder.resolve(name);
        Shutdown.unlessExiting(() -> {
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            return transfer.apply(source, target).toFile().setWritable(true);
        });
    }

    /** The regular files at or below a path, by their names when that path is called {@code name}. */
    private static Map<Path, Path> filesIn(Path path, Path name) throws IOException {
        Map<Path, Path> files = new TreeMap<>();
        if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            files.put(name, path);
        } else if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                for (Path entry : entries) {
                    Path inner = name.resolve(String.valueOf(entry.getFileName()));
                    if (!NOT_WORK.matcher(inner.toString().replace(File.separatorChar, '/'))
                            .find()) {
                        files.putAll(filesIn(entry, inner));
                    }
                }
            }
        }
        return files;
    }
}
