package battleship.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Unpacks a zip into a temporary folder, within limits and without trusting its names or sizes. */
public final class Zip {

    private static final long MOST_BYTES = 1L << 30;
    private static final int MOST_ENTRIES = 1_000_000;

    private Zip() {}

    public static boolean isZip(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(path);
    }

    public static Path unpack(Path archive) throws IOException {
        try (ZipFile zip = open(archive)) {
            List<? extends ZipEntry> entries = entriesWithinLimits(archive, zip);
            Path root = TempFiles.folder();
            for (ZipEntry entry : entries) {
                // Windows PowerShell writes backslashes.
                String name = entry.getName().replace('\\', '/');
                try {
                    if (!name.endsWith("/")) {
                        extract(zip, entry, inside(root, name));
                    }
                } catch (FileAlreadyExistsException twice) {
                    throw new UserException(archive + ": holds " + Escaper.quoted(name) + " twice");
                } catch (IOException | InvalidPathException e) {
                    String reason =
                            e instanceof IOException failure ? Messages.reason(failure) : "its name is not valid here";
                    throw new UserException(archive + ": cannot unpack " + Escaper.quoted(name) + ": " + reason);
                }
            }
            return root;
        } catch (ZipException e) {
            throw new UserException(archive + ": not a zip that can be read: " + Messages.reason(e));
        }
    }

    private static ZipFile open(Path archive) throws IOException {
        try {
            return new ZipFile(archive.toFile(), UTF_8);
        } catch (ZipException perhapsItsNames) {
            // Windows Explorer writes names in the DOS code page.
            return new ZipFile(archive.toFile(), Charset.forName("IBM437"));
        }
    }

    private static List<? extends ZipEntry> entriesWithinLimits(Path archive, ZipFile zip) throws UserException {
        if (zip.size() > MOST_ENTRIES) {
            throw new UserException(archive + ": is past the limit of " + Messages.count(MOST_ENTRIES, "file")
                    + "; unpack it and name the folder");
        }
        List<? extends ZipEntry> entries = Collections.list(zip.entries());
        long room = MOST_BYTES;
        for (ZipEntry entry : entries) {
            if (entry.getSize() < 0 || entry.getSize() > room) {
                throw new UserException(archive + ": unpacks past the limit of 1 GiB; unpack it and name the folder");
            }
            room -= entry.getSize();
        }
        return entries;
    }

    private static Path inside(Path root, String name) throws IOException {
        Path target = root.resolve(name.replaceFirst("^/+", "")).normalize();
        if (!target.startsWith(root)) {
            throw new IOException("it points outside the zip");
        }
        return target;
    }

    private static OutputStream create(Path target) throws IOException {
        Path folder = target.resolveSibling(".").normalize();
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return Files.newOutputStream(target, CREATE_NEW);
    }

    private static void extract(ZipFile zip, ZipEntry entry, Path target) throws IOException {

        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
                OutputStream out = Shutdown.unlessExiting(() -> create(target))) {
            IOUtils.copyLarge(in, out, 0, entry.getSize());
            if (in.read() >= 0) {
                throw new IOException("it unpacks past the size that the zip states for it");
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException("it is damaged");
            }
        }
    }
}
