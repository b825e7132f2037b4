package battleship.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text, piece by piece, never waiting for more bytes than the next character needs.
 *
 * <p>The bytes are UTF-16 if a byte-order mark says so, and otherwise UTF-8. A byte that is not valid there is read as
 * Latin-1, which is how an "ANSI" file holds its no-break spaces.
 */
public final class Decoder implements Closeable {

    static final String CTRL_Z = "\u001A";

    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char REPLACEMENT = '\uFFFD';

    /** Most files are small, so the buffer starts small and grows when a read fills it. */
    private static final int FIRST_BUFFER = 2048;

    private static final int LARGEST_BUFFER = 16 * 1024;

    private final InputStream in;
    private ByteBuffer bytes = ByteBuffer.allocate(FIRST_BUFFER).limit(0);
    private @Nullable CharsetDecoder charset;
    private boolean started;
    private boolean ended;

    public Decoder(InputStream in) {
        this.in = in;
    }

    /** A whole file as plain UTF-8 with LF line ends. A binary file is left as it is. */
    public static byte[] cleaned(byte[] file) throws IOException {
        StringBuilder whole = new StringBuilder(file.length);
        Decoder decoder = new Decoder(new ByteArrayInputStream(file));
        for (String piece = decoder.next(); piece != null; piece = decoder.next()) {
            whole.append(piece);
        }
        String text = whole.toString().replace("\r\n", "\n").replace('\r', '\n');
        if (text.indexOf('\0') >= 0) {
            return file;
        }
        return (text.endsWith(CTRL_Z) ? text.substring(0, text.length() - 1) : text).getBytes(UTF_8);
    }

    /** A program's output as text, in which a byte-order mark is just one more character. */
    public static String utf8OrLatin1(byte[] output) {
        return decode(ByteBuffer.wrap(output), UTF_8.newDecoder(), true);
    }

    /** The text of one read, which may be empty, or null at the end. Reaching the end closes the stream. */
    public @Nullable String next() throws IOException {
        if (ended) {
            return null;
        }
        read();
        if (charset == null) {
            if (bytes.remaining() < 2 && !ended) {
                return "";
            }
            charset = (startsWithUtf16Mark() ? UTF_16 : UTF_8).newDecoder();
        }
        String text = decode(bytes, charset, ended);
        if (!started && !text.isEmpty()) {
            started = true;
            return text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
        }
        return text;
    }

    /** Whether {@link #next} has bytes to work on without waiting. */
    public boolean isReady() throws IOException {
        return in.available() > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private void read() throws IOException {
        boolean wasFull = bytes.limit() == bytes.capacity();
        bytes = wasFull && bytes.capacity() < LARGEST_BUFFER
                ? ByteBuffer.allocate(LARGEST_BUFFER).put(bytes)
                : bytes.compact();
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        if (ended) {
            in.close();
        }
        bytes.limit(bytes.position() + Math.max(count, 0)).position(0);
    }

    private boolean startsWithUtf16Mark() {
        return bytes.remaining() >= 2 && (bytes.getChar(0) == 0xFEFF || bytes.getChar(0) == 0xFFFE);
    }

    private static String decode(ByteBuffer bytes, CharsetDecoder decoder, boolean ended) {
        if (decoder.charset().equals(UTF_8)) {
            // Several times faster than a decoder, and right unless it had to replace something.
            String text = new String(bytes.array(), bytes.arrayOffset(), bytes.limit(), UTF_8);
            if (text.indexOf(REPLACEMENT) < 0) {
                bytes.position(bytes.limit());
                return text;
            }
        }
        CharBuffer chars = CharBuffer.allocate(bytes.remaining());
        for (CoderResult result = decoder.decode(bytes, chars, ended);
                result.isError();
                result = decoder.decode(bytes, chars, ended)) {
            for (int i = 0; i < result.length(); i++) {
                chars.put((char) Byte.toUnsignedInt(bytes.get()));
            }
        }
        return chars.flip().toString();
    }
}
