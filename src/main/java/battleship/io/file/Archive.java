package battleship.io.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import battleship.io.Shutdown;
import battleship.io.error.MachineException;
import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.message.Messages;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * A zip, tar or gzipped tar, which is unpacked within limits and without trusting its names or sizes. Whatever is wrong
 * with it is a {@link UserException}.
 *
 * @param shown its name in messages
 */
public record Archive(Path file, String shown) {
    public static final Pattern EXTENSION = Pattern.compile("(?i)\\.(zip|tar|tgz|tar\\.gz)$");

    private static final long MOST_BYTES = 1L << 30;
    private static final int MOST_FILES = 1_000_000;
    private static final int DEEPEST = 100;
    private static final int MOST_SEARCHED_FOR_LINKS = 50_000;

    /**
     * The folder that holds an archive's files.
     *
     * @param links where its symbolic links would be, which are never made
     */
    public record Unpacked(Path root, List<Path> links) {}

    public static boolean isArchive(Path path) {
        return EXTENSION.matcher(path.toString()).find() && Files.isRegularFile(path);
    }

    /** Unpacks an archive that the user named into a temporary folder, with all that it holds or not at all. */
    public static Path unpack(Path file) throws IOException {
        Unpacked unpacked = unpackWithoutLinks(file);
        if (!unpacked.links().isEmpty()) {
            throw new UserException(file + ": "
                    + Escaper.quoted(
                            unpacked.root().relativize(unpacked.links().get(0)).toString())
                    + " is a link, which is not followed in an archive; unpack it and name the folder");
        }
        return unpacked.root();
    }

    /** The same for a caller that accounts for the links itself. */
    public static Unpacked unpackWithoutLinks(Path file) throws IOException {
        return new Archive(file, file.toString())
                .unpack(TempFiles.folder(), new Quota(MOST_BYTES, MOST_FILES), name -> true);
    }

    /** Unpacks the files whose paths are {@code wanted}. The first bytes tell the kind, as archives get renamed. */
    public Unpacked unpack(Path root, Quota quota, Predicate<String> wanted) throws IOException {
        byte[] start;
        try (InputStream in = Files.newInputStream(file)) {
            start = in.readNBytes(512);
        }
        boolean gzipped = GzipCompressorInputStream.matches(start, start.length);
        boolean tar = gzipped || TarArchiveInputStream.matches(start, start.length);
        try {
            return new Unpacked(root, tar ? untar(gzipped, root, quota, wanted) : unzip(root, quota, wanted));
        } catch (UserException | MachineException explained) {
            throw explained;
        } catch (IOException | IllegalArgumentException e) {
            String kind = tar || !shown.toLowerCase(Locale.ROOT).endsWith(".zip") ? "an archive" : "a zip";
            throw new UserException(shown + ": not " + kind + " that can be read: " + reason(e));
        }
    }

    /** The JDK's reader needs less heap for each entry than that of Commons Compress, and a zip may have a million. */
    private List<Path> unzip(Path root, Quota quota, Predicate<String> wanted) throws IOException {
        List<Path> links = new ArrayList<>();
        try (ZipFile zip = openZip()) {
            List<ZipEntry> entries = new ArrayList<>();
            for (var all = zip.entries(); all.hasMoreElements(); ) {
                ZipEntry entry = all.nextElement();
                String path = pathOf(entry.getName());
                if (!path.isEmpty() && wanted.test(path)) {
                    requireShallow(path);
                    take(quota, entry.getSize());
                    entries.add(entry);
                }
            }
            Set<String> linked = zip.size() <= MOST_SEARCHED_FOR_LINKS ? linksInZip() : Set.of();
            for (ZipEntry entry : entries) {
                String path = pathOf(entry.getName());
                if (linked.contains(path)) {
                    links.add(placeOfLink(root, path));
                } else if (path.endsWith("/")) {
                    makeFolder(root, path);
                } else {
                    store(root, path, out -> copyChecked(zip, entry, out));
                }
            }
        }
        return links;
    }

    /** The JDK's reader takes a link for a file that holds the target's name. */
    private Set<String> linksInZip() throws IOException {
        try (var zip = org.apache.commons.compress.archivers.zip.ZipFile.builder()
                .setPath(file)
                .setIgnoreLocalFileHeader(true)
                .get()) {
            return Collections.list(zip.getEntries()).stream()
                    .filter(ZipArchiveEntry::isUnixSymlink)
                    .map(entry -> pathOf(entry.getName()))
                    .collect(Collectors.toSet());
        }
    }

    private ZipFile openZip() throws IOException {
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException perhapsItsNames) {
            // Windows Explorer writes names in the DOS code page.
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    private static void copyChecked(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            IOUtils.copyLarge(in, out, 0, entry.getSize());
            if (in.read() >= 0) {
                throw new IOException("it unpacks past the size that the zip states for it");
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException("it is damaged");
            }
        }
    }

    /** Returns the links that were left out. */
    private List<Path> untar(boolean gzipped, Path root, Quota quota, Predicate<String> wanted) throws IOException {
        // Even what is not wanted has to be read through.
        Quota skipped = new Quota(MOST_BYTES, MOST_FILES);
        List<Path> links = new ArrayList<>();
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
                TarArchiveInputStream tar =
                        new TarArchiveInputStream(gzipped ? new GzipCompressorInputStream(bytes) : bytes, "UTF-8")) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                String path = pathOf(entry.getName());
                if (path.isEmpty() || !wanted.test(path)) {
                    take(skipped, entry.getRealSize());
                    continue;
                }
                requireShallow(path);
                // Tar stores a file's second name as a hard link to its first.
                Path first = root.resolve(entry.isLink() ? pathOf(entry.getLinkName()) : "")
                        .normalize();
                if (first.startsWith(root) && Files.isRegularFile(first)) {
                    take(skipped, entry.getRealSize());
                    take(quota, Files.size(first));
                    store(root, path, out -> Files.copy(first, out));
                    continue;
                }
                take(quota, entry.getRealSize());
                if (entry.isLink() || entry.isSymbolicLink()) {
                    links.add(placeOfLink(root, path));
                } else if (entry.isDirectory()) {
                    makeFolder(root, path);
                } else {
                    store(root, path, tar::transferTo);
                }
            }
        }
        return links;
    }

    private void requireShallow(String path) throws UserException {
        if (path.chars().filter(letter -> letter == '/').count() > DEEPEST) {
            throw new UserException(shown + ": " + Escaper.quoted(path) + " is past the limit of " + DEEPEST
                    + " folders inside one another");
        }
    }

    /** Windows PowerShell writes backslashes. */
    private static String pathOf(String name) {
        return name.replace('\\', '/').replaceFirst("^(?:\\.?/)++", "");
    }

    private void take(Quota quota, long size) throws UserException {
        if (!quota.take(size)) {
            throw new UserException(shown + ": unpacks past the limit of " + quota);
        }
    }

    private Path placeOfLink(Path root, String path) throws IOException {
        makeFolder(root, path + "/..");
        return inside(root, path);
    }

    /** A student whose folder is empty still has a row. */
    private void makeFolder(Path root, String path) throws IOException {
        write(path, () -> Shutdown.unlessExiting(() -> Files.createDirectories(inside(root, path))));
    }

    private void store(Path root, String path, IOConsumer<OutputStream> content) throws IOException {
        write(path, () -> {
            try (OutputStream out = Shutdown.unlessExiting(() -> create(inside(root, path)))) {
                content.accept(out);
            }
        });
    }

    private void write(String path, IORunnable writing) throws IOException {
        try {
            writing.run();
        } catch (MachineException ours) {
            throw ours;
        } catch (FileAlreadyExistsException twice) {
            throw new UserException(shown + ": holds " + Escaper.quoted(path) + " twice");
        } catch (IOException | InvalidPathException e) {
            TempFiles.requireRoom(TempFiles.NEARLY_NO_ROOM);
            throw new UserException(shown + ": cannot unpack " + Escaper.quoted(path) + ": " + reason(e));
        }
    }

    private static Path inside(Path root, String path) throws IOException {
        Path target = root.resolve(path).normalize();
        if (!target.startsWith(root)) {
            throw new IOException("it points outside the archive");
        }
        return target;
    }

    private static OutputStream create(Path target) throws IOException {
        Path folder = target.resolveSibling(".").normalize();
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return new ProxyOutputStream(Files.newOutputStream(target, CREATE_NEW)) {
            @Override
            protected void handleIOException(IOException e) throws MachineException {
                throw TempFiles.failure(Messages.reason(e));
            }
        };
    }

    private static String reason(Exception failure) {
        if (failure instanceof EOFException) {
            return "it is cut short";
        }
        return failure instanceof IOException named ? Messages.reason(named) : "a name in it is not valid here";
    }
}
