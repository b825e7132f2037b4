package battleship.judge;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import battleship.io.UserException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.function.IOSupplier;

/** Prepared inputs and answers in one temporary file, so that the heap need not hold a suite. Safe for several threads. */
final class SpoolFile implements Closeable {
    private final Path path;
    private final FileChannel file;
    private final AtomicLong size = new AtomicLong();

    SpoolFile(Path path) throws IOException {
        this.path = path;
        this.file = FileChannel.open(path, CREATE_NEW, READ, WRITE);
    }

    /** Stores the bytes, and returns the way to read them again. */
    IOSupplier<byte[]> put(byte[] bytes) throws UserException {
        int length = bytes.length;
        long offset = size.getAndAdd(length);
        try {
            for (ByteBuffer buffer = ByteBuffer.wrap(bytes); buffer.hasRemaining(); ) {
                file.write(buffer, offset + buffer.position());
            }
        } catch (IOException e) {
            throw UserException.cannotWrite(path, e);
        }
        return () -> read(offset, length);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private byte[] read(long offset, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        while (buffer.hasRemaining()) {
            if (file.read(buffer, offset + buffer.position()) < 0) {
                throw new EOFException(path + " was cut short");
            }
        }
        return buffer.array();
    }
}
