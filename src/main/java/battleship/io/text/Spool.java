package battleship.io.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Gathers bytes in the heap while they are few, and from then on in a temporary file. Closing it drops what was not taken. */
public final class Spool extends OutputStream {
    static final int IN_HEAP = 64 << 10;

    private final ByteArrayOutputStream unwritten = new ByteArrayOutputStream();
    private @Nullable SpoolFile file;
    private long written;

    public static Bytes of(IOConsumer<OutputStream> content) throws IOException {
        try (Spool spool = new Spool()) {
            content.accept(spool);
            return spool.take();
        }
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; done += IN_HEAP) {
            unwritten.write(bytes, offset + done, Math.min(IN_HEAP, length - done));
            if (unwritten.size() > IN_HEAP) {
                writeOut();
            }
        }
    }

    public long size() {
        return written + unwritten.size();
    }

    /** All that was written, which the caller must discard. */
    public Bytes take() throws IOException {
        if (file == null) {
            return Bytes.of(unwritten.toByteArray());
        }
        SpoolFile taken = writeOut();
        file = null;
        return taken.slice(0, written, taken::close);
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
        }
    }

    private SpoolFile writeOut() throws IOException {
        SpoolFile to = file != null ? file : new SpoolFile();
        file = to;
        to.write(ByteBuffer.wrap(unwritten.toByteArray()), written);
        written += unwritten.size();
        unwritten.reset();
        return to;
    }
}
