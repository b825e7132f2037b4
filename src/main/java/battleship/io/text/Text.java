package battleship.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BOMInputStream;

/** Bytes as text. */
public final class Text {
    /** A reader drops the first, but a file that was converted may have another. */
    public static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Old editors end a file with it. */
    public static final char CTRL_Z = 0x1A;

    /** How much a reader decodes at once. Most files are small, and every file pays for the buffers. */
    public static final int PIECE = 1024;

    private Text() {}

    /** Reads UTF-16 if a byte-order mark says so, and otherwise UTF-8. It waits for the first three bytes. */
    public static Reader reader(InputStream bytes) throws IOException {
        BOMInputStream marked = withoutMark(bytes);
        // Appending to a UTF-16 file in a shell leaves half a character at its end.
        CharsetDecoder decoder = isUtf16(marked)
                ? Charset.forName(marked.getBOMCharsetName()).newDecoder().onMalformedInput(CodingErrorAction.IGNORE)
                : new Utf8OrWindows1252().onMalformedInput(CodingErrorAction.REPLACE);
        return Channels.newReader(Channels.newChannel(marked), decoder, PIECE);
    }

    /** A whole file as a compiler or a program is given it: UTF-8 with LF line ends. A binary file stays as it is. */
    public static byte[] cleaned(byte[] file) throws IOException {
        Bytes clean = cleaned(() -> new ByteArrayInputStream(file));
        try {
            return clean.readAll();
        } finally {
            clean.discard();
        }
    }

    /** The same for a file of any size. */
    public static Bytes cleaned(IOSupplier<InputStream> file) throws IOException {
        try (InputStream bytes = file.get();
                Spool clean = new Spool()) {
            Writer out = new OutputStreamWriter(clean, UTF_8);
            CleanText pieces = CleanText.of(bytes);
            for (String piece; (piece = pieces.next()) != null; ) {
                if (piece.indexOf('\0') >= 0) {
                    try (InputStream binary = file.get()) {
                        return Spool.of(binary::transferTo);
                    }
                }
                out.write(piece);
            }
            out.flush();
            return clean.take();
        }
    }

    /** Text in which a byte-order mark is just one more character, as in a program's output. */
    public static String decode(byte[] bytes) {
        CharBuffer text = CharBuffer.allocate(bytes.length);
        new Utf8OrWindows1252().decodeLoop(ByteBuffer.wrap(bytes), text, true);
        return text.flip().toString();
    }

    /** Up to so many of a file's first bytes, as {@link #decode} has them. */
    public static String opening(Path file, int bytes) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return decode(in.readNBytes(bytes));
        }
    }

    public static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    public static String withoutCtrlZ(String text) {
        return !text.isEmpty() && text.charAt(text.length() - 1) == CTRL_Z
                ? text.substring(0, text.length() - 1)
                : text;
    }

    private static BOMInputStream withoutMark(InputStream bytes) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }

    private static boolean isUtf16(BOMInputStream bytes) throws IOException {
        return bytes.hasBOM() && !bytes.hasBOM(ByteOrderMark.UTF_8);
    }

    /** Whether a file starts with the byte-order mark of UTF-16. */
    public static boolean isUtf16(byte[] file) throws IOException {
        return isUtf16(withoutMark(new ByteArrayInputStream(file)));
    }

    /** One spelling for each accented letter: macOS writes file names with the accents apart. */
    public static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
