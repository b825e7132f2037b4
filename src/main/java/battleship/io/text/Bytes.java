package battleship.io.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;

/** Bytes that may be too many for the heap. They can be read any number of times, by any thread. */
public interface Bytes {
    Bytes NONE = of(new byte[0]);

    long size();

    InputStream open() throws IOException;

    /** Frees the disk space of bytes that nobody will read again. */
    default void discard() {}

    default byte[] readAll() throws IOException {
        try (InputStream in = open()) {
            return IOUtils.toByteArray(in, size());
        }
    }

    default void writeTo(OutputStream out) throws IOException {
        try (InputStream in = open()) {
            in.transferTo(out);
        }
    }

    default boolean isSameAs(Bytes other) throws IOException {
        if (size() != other.size()) {
            return false;
        }
        try (InputStream these = open();
                InputStream those = other.open()) {
            // IOUtils.contentEquals would take two new buffers outside the heap for every run.
            for (long left = size(); left > 0; left -= Spool.IN_HEAP) {
                int length = (int) Math.min(left, Spool.IN_HEAP);
                if (!Arrays.equals(these.readNBytes(length), those.readNBytes(length))) {
                    return false;
                }
            }
            return true;
        }
    }

    static Bytes of(byte[] bytes) {
        return new Bytes() {
            @Override
            public long size() {
                return bytes.length;
            }

            @Override
            public InputStream open() {
                return new ByteArrayInputStream(bytes);
            }
        };
    }
}
