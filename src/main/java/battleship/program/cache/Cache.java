package battleship.program.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.file.AtomicFile;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;

/**
 * A folder with one file for each entry. Safe for several threads and processes: an entry takes its name only when it is
 * whole, and one that is damaged or gone is a miss. No failure of the cache fails the work.
 */
public final class Cache {
    private static final String FORMAT = "v1";

    private final Path folder;
    private final String build = ourBuild();
    private final Consumer<String> warnings;
    private final AtomicBoolean warned = new AtomicBoolean();

    /** Makes the folder and tries a file in it, so that a bad path costs no grading. */
    public Cache(Path folder, Consumer<String> warnings) throws IOException {
        AtomicFile.probe(folder);
        this.folder = folder;
        this.warnings = warnings;
    }

    public Path folder() {
        return folder;
    }

    /** Reads the entry, if there is one with the right checksum. */
    public <T> Optional<T> read(String key, IOFunction<DataInputStream, T> reader) {
        try (FileChannel file = FileChannel.open(pathOf(key))) {
            long size = file.size() - Long.BYTES;
            InputStream in = Channels.newInputStream(file);
            CheckedInputStream checked = new CheckedInputStream(in, checksumFor(key));
            IOUtils.skipFully(checked, Math.max(0, size));
            if (new DataInputStream(in).readLong() != checked.getChecksum().getValue()) {
                return Optional.empty();
            }
            file.position(0);
            return Optional.of(reader.apply(new DataInputStream(new BufferedInputStream(in))));
        } catch (IOException miss) {
            return Optional.empty();
        }
    }

    public void write(String key, IOConsumer<DataOutputStream> writer) {
        try (AtomicFile file = AtomicFile.create(pathOf(key))) {
            file.finish(out -> {
                CheckedOutputStream checked = new CheckedOutputStream(out, checksumFor(key));
                DataOutputStream data = new DataOutputStream(new BufferedOutputStream(checked));
                writer.accept(data);
                data.flush();
                data.writeLong(checked.getChecksum().getValue());
                data.flush();
            });
        } catch (IOException e) {
            warn(String.valueOf(e.getMessage()));
        }
    }

    public void remove(String key) {
        FileUtils.deleteQuietly(pathOf(key).toFile());
    }

    /** Says why something is not kept, unless that was said of something else. */
    public void warn(String reason) {
        if (!warned.getAndSet(true)) {
            warnings.accept("warning: not everything is kept in the cache: " + reason);
        }
    }

    public static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    public static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), UTF_8);
    }

    private Path pathOf(String key) {
        return folder.resolve(FORMAT + "-" + build).resolve(key + ".entry");
    }

    /** It covers the key too, so that an entry under another's name is a damaged one. */
    private static Checksum checksumFor(String key) {
        Checksum checksum = new CRC32();
        checksum.update(key.getBytes(UTF_8));
        return checksum;
    }

    /** What tells this jar from any other, even one of the same version. */
    private static String ourBuild() throws IOException {
        Path jar = Path.of(URI.create(
                Cache.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        if (!Files.isRegularFile(jar)) {
            return "unpackaged";
        }
        try (ZipFile classes = new ZipFile(jar.toFile())) {
            return Long.toHexString(
                    classes.stream().mapToLong(ZipEntry::getCrc).reduce(0, (sum, crc) -> sum * 31 + crc));
        }
    }
}
