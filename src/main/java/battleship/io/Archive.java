package battleship.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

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
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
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

    public static boolean isArchive(Path path) {
        return EXTENSION.matcher(path.toString()).find() && Files.isRegularFile(path);
    }

    /** Unpacks an archive that the user named into a temporary folder. */
    public static Path unpack(Path file) throws IOException {
        Path root = TempFiles.folder();
        new Archive(file, file.toString()).unpack(root, new Quota(MOST_BYTES, MOST_FILES), name -> true);
        return root;
    }

    /** Unpacks the files whose paths are {@code wanted}. The first bytes tell the kind, as archives get renamed. */
    public void unpack(Path root, Quota quota, Predicate<String> wanted) throws IOException {
        byte[] start;
        try (InputStream in = Files.newInputStream(file)) {
            start = in.readNBytes(512);
        }
        boolean gzipped = GzipCompressorInputStream.matches(start, start.length);
        boolean tar = gzipped || TarArchiveInputStream.matches(start, start.length);
        try {
            if (tar) {
                untar(gzipped, root, quota, wanted);
            } else {
                unzip(root, quota, wanted);
            }
        } catch (UserException | MachineException explained) {
            throw explained;
        } catch (IOException | IllegalArgumentException e) {
            String kind = tar || !shown.toLowerCase(Locale.ROOT).endsWith(".zip") ? "an archive" : "a zip";
            throw new UserException(shown + ": not " + kind + " that can be read: " + reason(e));
        }
    }

    /** The JDK's reader needs less heap for each entry than that of Commons Compress, and a zip may have a million. */
    private void unzip(Path root, Quota quota, Predicate<String> wanted) throws IOException {
        try (ZipFile zip = openZip()) {
            List<ZipEntry> entries = new ArrayList<>();
            for (var all = zip.entries(); all.hasMoreElements(); ) {
                ZipEntry entry = all.nextElement();
                String path = pathOf(entry.getName());
                if (!path.isEmpty() && !path.endsWith("/") && wanted.test(path)) {
                    take(quota, entry.getSize());
                    entries.add(entry);
                }
            }
            for (ZipEntry entry : entries) {
                store(root, pathOf(entry.getName()), out -> copyChecked(zip, entry, out));
            }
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

    private void untar(boolean gzipped, Path root, Quota quota, Predicate<String> wanted) throws IOException {
        // Even what is not wanted has to be read through.
        Quota skipped = new Quota(MOST_BYTES, MOST_FILES);
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
                TarArchiveInputStream tar =
                        new TarArchiveInputStream(gzipped ? new GzipCompressorInputStream(bytes) : bytes, "UTF-8")) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                String path = pathOf(entry.getName());
                boolean kept = entry.isFile() && !entry.isSymbolicLink() && !entry.isLink() && wanted.test(path);
                take(kept ? quota : skipped, entry.getRealSize());
                if (kept) {
                    store(root, path, tar::transferTo);
                }
            }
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

    private void store(Path root, String path, IOConsumer<OutputStream> content) throws IOException {
        try (OutputStream out = Shutdown.unlessExiting(() -> create(root, path))) {
            content.accept(out);
        } catch (MachineException ours) {
            throw ours;
        } catch (FileAlreadyExistsException twice) {
            throw new UserException(shown + ": holds " + Escaper.quoted(path) + " twice");
        } catch (IOException | InvalidPathException e) {
            TempFiles.requireRoom(TempFiles.NEARLY_NO_ROOM);
            throw new UserException(shown + ": cannot unpack " + Escaper.quoted(path) + ": " + reason(e));
        }
    }

    private static OutputStream create(Path root, String path) throws IOException {
        Path target = root.resolve(path).normalize();
        if (!target.startsWith(root)) {
            throw new IOException("it points outside the archive");
        }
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
