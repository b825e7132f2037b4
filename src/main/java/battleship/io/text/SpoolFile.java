package battleship.io.text;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import battleship.io.Shutdown;
import battleship.io.file.TempFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.compress.utils.BoundedArchiveInputStream;
import org.apache.commons.io.IOUtils;

/** A temporary file that holds what the heap need not. It has no name, so nothing can leave it behind. Safe for several threads. */
public final class SpoolFile implements Closeable {
    private final FileChannel file;
    private final AtomicLong end = new AtomicLong();

    public SpoolFile() throws IOException {
        TempFiles.requireParent();
        this.file = TempFiles.writing(() -> Shutdown.unlessExiting(() -> FileChannel.open(
                Files.createTempFile(TempFiles.parent(), "battleship-", ""), READ, WRITE, DELETE_ON_CLOSE)));
    }

    /** Stores the parts as one, and discards them. */
    public Bytes put(Bytes... parts) throws IOException {
        long size = Stream.of(parts).mapToLong(Bytes::size).sum();
        long start = end.getAndAdd(size);
        long at = start;
        for (Bytes part : parts) {
            byte[] piece = new byte[(int) Math.min(part.size(), Spool.IN_HEAP)];
            try (InputStream in = part.open()) {
                for (int count; (count = in.readNBytes(piece, 0, piece.length)) > 0; at += count) {
                    write(ByteBuffer.wrap(piece, 0, count), at);
                }
            }
            part.discard();
        }
        return slice(start, size, () -> {});
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(file);
    }

    void write(ByteBuffer bytes, long at) throws IOException {
        for (long next = at; bytes.hasRemaining(); ) {
            long position = next;
            next += TempFiles.writing(() -> file.write(bytes, position));
        }
    }

    Bytes slice(long start, long size, Runnable discard) {
        return new Bytes() {
            @Override
            public long size() {
                return size;
            }

            @Override
            public InputStream open() {
                return new BoundedArchiveInputStream(start, size) {
                    /** The channel copies through a buffer outside the heap, as large as the read. */
                    @Override
                    protected int read(long at, ByteBuffer into) throws IOException {
                        into.limit(into.position() + Math.min(into.remaining(), Spool.IN_HEAP));
                        int count = file.read(into, at);
                        into.flip();
                        return count;
                    }
                };
            }

            @Override
            public void discard() {
                discard.run();
            }
        };
    }
}
