package battleship.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The lines of a text file of any size and any line ends, without a final Ctrl-Z. */
public final class Lines implements Closeable {

    /** A longer line comes in parts, so that a file with no line ends cannot fill the heap. */
    private static final int LONGEST_LINE = 1 << 20;

    private final Decoder decoder;
    private String buffered = "";
    private int position;
    private boolean ended;

    public Lines(InputStream in) {
        this.decoder = new Decoder(in);
    }

    /** The next {@code length} characters, or all that there are, without consuming them. */
    public String preview(int length) throws IOException {
        while (!ended && buffered.length() - position < length) {
            extend();
        }
        return buffered.substring(position, Math.min(buffered.length(), position + length));
    }

    /** Consumes {@code text}, which ends in LF, if exactly that comes next. */
    public boolean skipIfNext(String text) throws IOException {
        boolean isNext = preview(text.length()).equals(text);
        if (isNext) {
            position += text.length();
        }
        return isNext;
    }

    /** The next line without its line end, or null after the last. */
    public @Nullable String next() throws IOException {
        int length = 0;
        while (length < LONGEST_LINE && has(length) && !isLineEnd(at(length))) {
            length++;
        }
        if (!has(0)) {
            return null;
        }
        int lineEnd = lineEndAt(length);
        String line = buffered.substring(position, position + length);
        position += length + lineEnd;
        return line.endsWith(Decoder.CTRL_Z) && !has(0) ? line.substring(0, length - 1) : line;
    }

    @Override
    public void close() throws IOException {
        decoder.close();
    }

    private int lineEndAt(int offset) throws IOException {
        if (!has(offset) || !isLineEnd(at(offset))) {
            return 0;
        }
        return at(offset) == '\r' && has(offset + 1) && at(offset + 1) == '\n' ? 2 : 1;
    }

    private static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    private char at(int offset) {
        return buffered.charAt(position + offset);
    }

    private boolean has(int offset) throws IOException {
        while (!ended && position + offset >= buffered.length()) {
            extend();
        }
        return position + offset < buffered.length();
    }

    private void extend() throws IOException {
        String more = decoder.next();
        if (more == null) {
            ended = true;
        } else {
            buffered = buffered.substring(position).concat(more);
            position = 0;
        }
    }
}
