package battleship.checker;

import battleship.io.Text;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An answer of any size, with LF line ends, and how far an output has matched it. */
public final class AnswerText {
    private static final int END = -1;

    /** What is held on either side of the position, so that the lines around it can be shown. */
    private static final int CONTEXT = 4096;

    /** The lines around the position, from the start of the one that it is in. */
    record Excerpt(int line, List<String> before, List<String> rest) {}

    private @Nullable Reader unread;
    private final char[] piece = new char[Text.PIECE];
    private boolean afterCarriageReturn;
    private String held = "";
    private int position;
    private int linesDropped;
    private int linesPastTheEnd;

    /** An answer that is read as it is needed, with any line ends. */
    public AnswerText(Reader reader) throws IOException {
        this.unread = reader;

        skipWhile(c -> c == Text.BYTE_ORDER_MARK);
    }

    /** How it starts, which shows its language. */
    public String opening() throws IOException {
        has(CONTEXT);
        return held;
    }

    public boolean isAllRead() {
        return unread == null;
    }

    boolean isAtEnd() throws IOException {
        return !has(1);
    }

    boolean isAt(IntPredicate kind) throws IOException {
        return kind.test(has(1) ? held.charAt(position) : END);
    }

    void skipWhile(IntPredicate kind) throws IOException {
        while (isAt(kind)) {
            position++;
        }
    }

    /** Moves past this text if it comes next. Only ASCII letters have a case, as at the judges. */
    boolean skip(String text, boolean ignoreCase) throws IOException {
        boolean isNext =
                has(text.length()) && (held.startsWith(text, position) || (ignoreCase && startsWithInAnyCase(text)));
        position += isNext ? text.length() : 0;
        return isNext;
    }

    /** Moves past a line end. Past its own end, the answer reads as blank lines. */
    boolean skipLineEnd() throws IOException {
        if (isAtEnd()) {
            linesPastTheEnd++;
            return true;
        }
        return skip("\n", false);
    }

    Excerpt excerpt() throws IOException {
        has(CONTEXT);
        String padding = "\n".repeat(Math.min(linesPastTheEnd, Difference.LINES_BEFORE + 1));
        String text = held + padding;
        int start = startOfLine(text, position + padding.length());
        int first = start;
        for (int i = 0; i < Difference.LINES_BEFORE && first > 0; i++) {
            first = startOfLine(text, first - 1);
        }
        return new Excerpt(
                1 + linesDropped + lineEndsIn(held, position) + linesPastTheEnd,
                text.substring(first, start).lines().toList(),
                text.substring(start).lines().limit(Difference.LINES_AFTER).toList());
    }

    private static int startOfLine(String text, int offset) {
        return text.lastIndexOf('\n', offset - 1) + 1;
    }

    static int lineEndsIn(String text, int length) {
        int count = 0;
        for (int at = text.indexOf('\n'); at >= 0 && at < length; at = text.indexOf('\n', at + 1)) {
            count++;
        }
        return count;
    }

    private boolean startsWithInAnyCase(String text) {
        return IntStream.range(0, text.length())
                .allMatch(i -> inLowerCase(text.charAt(i)) == inLowerCase(held.charAt(position + i)));
    }

    private static int inLowerCase(char c) {
        return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
    }

    /** Whether this many characters follow. It reads one more, since a Ctrl-Z is dropped only if it is the last. */
    boolean has(int count) throws IOException {
        while (unread != null && held.length() - position <= count) {
            readMore(unread);
        }
        return held.length() - position >= count;
    }

    private void readMore(Reader reader) throws IOException {
        // Reading as much again as is held keeps a long line from being copied over and over.
        char[] piece = held.length() - position > this.piece.length ? new char[held.length() - position] : this.piece;
        int count = reader.read(piece);
        if (count < 0) {
            unread = null;
            held = Text.withoutCtrlZ(held);
            return;
        }
        int from = afterCarriageReturn && piece[0] == '\n' ? 1 : 0;
        afterCarriageReturn = piece[count - 1] == '\r';
        int dropped = Math.max(0, position - CONTEXT);
        linesDropped += lineEndsIn(held, dropped);
        held = held.substring(dropped).concat(Text.withLineFeeds(new String(piece, from, count - from)));
        position -= dropped;
    }
}
