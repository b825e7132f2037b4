package battleship.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import org.jspecify.annotations.Nullable;

/** A text piece by piece as it arrives, with LF line ends, and without byte-order marks at its start or a Ctrl-Z at its end. */
public final class CleanText {
    static final int SMALL_FILE = 2048;

    /** Null if the text was decoded whole, and so is all in {@link #unread}. */
    private final @Nullable Reader reader;

    private String unread;
    private char[] piece = {};
    private boolean atStart = true;
    private char last;

    public CleanText(Reader reader) {
        this(reader, "");
    }

    private CleanText(@Nullable Reader reader, String whole) {
        this.reader = reader;
        this.unread = whole;
    }

    /** A stored file. A small one in UTF-8 is decoded in one call and closed, since a reader would cost more than its text does. */
    public static CleanText of(InputStream file) throws IOException {
        byte[] start = new byte[SMALL_FILE];
        int length = file.readNBytes(start, 0, SMALL_FILE);
        String text = new String(start, 0, length, UTF_8);
        if (length == SMALL_FILE || text.indexOf('\uFFFD') >= 0) {
            return new CleanText(
                    Text.reader(new SequenceInputStream(new ByteArrayInputStream(start, 0, length), file)));
        }
        file.close();
        return new CleanText(null, text);
    }

    /** The next piece, which may be empty, or null at the end. */
    public @Nullable String next() throws IOException {
        return next(Text.PIECE);
    }

    /** The same, of up to about this many characters. */
    public @Nullable String next(int length) throws IOException {
        String text = reader == null ? take(length) : read(reader, length);
        return text.isEmpty() ? null : cleaned(text);
    }

    private String take(int length) {
        String text = unread.substring(0, Math.min(length, unread.length()));
        unread = unread.substring(text.length());
        return text;
    }

    private String read(Reader from, int length) throws IOException {
        piece = piece.length < length ? new char[length] : piece;
        return new String(piece, 0, Math.max(0, from.read(piece, 0, length)));
    }

    private String cleaned(String text) {
        int from = last == '\r' && text.charAt(0) == '\n' ? 1 : 0;
        while (atStart && from < text.length() && text.charAt(from) == Text.BYTE_ORDER_MARK) {
            from++;
        }
        atStart &= from == text.length();
        // A Ctrl-Z that ended the last piece was held back, in case it ended the text.
        String rest = last == Text.CTRL_Z ? last + text.substring(from) : text.substring(from);
        last = text.charAt(text.length() - 1);
        return Text.withoutCtrlZ(Text.withLineFeeds(rest));
    }
}
