package battleship.program.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.text.Bytes;
import battleship.io.text.Spool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** What is kept of all that a program prints: its stdout, and the end of its stderr. */
public final class CapturedOutput implements AutoCloseable {
    /** Enough for the whole of a Java stack overflow, whose first line is the one that matters. */
    private static final int ERROR_TAIL = 128 << 10;

    private static final int OPENING = 1 << 20;

    private final Spool stdout = new Spool();

    private final ByteArrayOutputStream stderr = new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, length);
            if (count > ERROR_TAIL) {
                System.arraycopy(buf, count - ERROR_TAIL, buf, 0, ERROR_TAIL);
                count = ERROR_TAIL;
            }
        }
    };

    public OutputStream stdout() {
        return stdout;
    }

    public OutputStream stderr() {
        return stderr;
    }

    public long size() {
        return stdout.size();
    }

    Bytes takeStdout() throws IOException {
        return stdout.take();
    }

    /** As much of stdout as shows how far the program got. */
    Bytes takeOpening() throws IOException {
        Bytes whole = stdout.take();
        try (InputStream in = whole.open()) {
            return Bytes.of(in.readNBytes(OPENING));
        } finally {
            whole.discard();
        }
    }

    String errorTail() {
        return stderr.toString(UTF_8);
    }

    @Override
    public void close() {
        stdout.close();
    }
}
