package battleship.io.text;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** A text piece by piece as it arrives, with LF line ends, and without byte-order marks at its start or a Ctrl-Z at its end. */
public final class CleanText {
    private final Reader reader;
    private char[] piece = new char[Text.PIECE];
    private boolean atStart = true;
    private char last;

    public CleanText(Reader reader) {
        this.reader = reader;
    }

    /** The next piece, which may be empty, or null at the end. */
    public @Nullable String next() throws IOException {
        return next(Text.PIECE);
    }

    /** The same, of up to about this many characters. */
    public @Nullable String next(int length) throws IOException {
        piece = piece.length < length ? new char[length] : piece;
        int count = reader.read(piece, 0, length);
        if (count < 0) {
            return null;
        }
        int from = last == '\r' && piece[0] == '\n' ? 1 : 0;
        while (atStart && from < count && piece[from] == Text.BYTE_ORDER_MARK) {
            from++;
        }
        atStart &= from == count;
        String text = new String(piece, from, count - from);
        // A Ctrl-Z that ended the last piece was held back, in case it ended the text.
        text = last == Text.CTRL_Z ? last + text : text;
        last = piece[count - 1];
        return Text.withoutCtrlZ(Text.withLineFeeds(text));
    }
}
