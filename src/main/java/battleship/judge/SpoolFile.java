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

/** The prepared inputs and answers, in one scratch file so that the heap need not hold a suite. One thread writes. */
final class SpoolFile implements Closeable {

    record Entry(long offset, int length) {}

    private final Path path;
    private final FileChannel file;

    SpoolFile(Path path) throws IOException {
        this.path = path;
        this.file = FileChannel.open(path, CREATE_NEW, READ, WRITE);
    }

    Entry put(byte[] bytes) throws UserException {
        try {
            Entry entry = new Entry(file.position(), bytes.length);
            for (ByteBuffer buffer = ByteBuffer.wrap(bytes); buffer.hasRemaining(); ) {
                file.write(buffer);
            }
            return entry;
        } catch (IOException e) {
            throw UserException.cannotWrite(path, e);
        }
    }

    byte[] get(Entry entry) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(entry.length());
        while (buffer.hasRemaining()) {
            if (file.read(buffer, entry.offset() + buffer.position()) < 0) {
                throw new EOFException(path + " was cut short");
            }
        }
        return buffer.array();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
