package battleship.suite.checker;

import battleship.io.text.CleanText;
import battleship.io.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** An answer of any size, with LF line ends, and how far an output has matched it. */
public final class AnswerText {
    /** What {@link #isAt} finds past the last character. */
    static final int END = -1;

    /** What is held on either side of the position, so that the lines around it can be shown. */
    private static final int CONTEXT = 4096;

    private @Nullable CleanText unread;
    private String held = "";
    private int position;
    private int linesDropped;
    private int linesPastTheEnd;

    /** An answer that is read as it is needed. */
    public AnswerText(CleanText text) throws IOException {
        this.unread = text;
        has(1);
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

    boolean isAt(int ahead, IntPredicate kind) throws IOException {
        return kind.test(has(ahead + 1) ? held.charAt(position + ahead) : END);
    }

    void skipWhile(IntPredicate kind) throws IOException {
        while (isAt(0, kind)) {
            position++;
        }
    }

    /** What comes next, as far as a character of this kind or the end. */
    String peekUntil(IntPredicate kind) throws IOException {
        int length = 0;
        while (has(length + 1) && !kind.test(held.charAt(position + length))) {
            length++;
        }
        return held.substring(position, position + length);
    }

    /** Moves past this text if it comes next. Only ASCII letters have a case, as at the judges. */
    boolean skip(String text, boolean ignoreCase) throws IOException {
        boolean isNext = has(text.length())
                && (held.startsWith(text, position) || (ignoreCase && lengthInCommon(text, true) == text.length()));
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

    /** How many of this text's first characters come next. */
    int lengthInCommon(String text, boolean ignoreCase) throws IOException {
        int most = has(text.length()) ? text.length() : held.length() - position;
        int count = 0;
        while (count < most && areEqual(text.charAt(count), held.charAt(position + count), ignoreCase)) {
            count++;
        }
        return count;
    }

    /** The lines from the one that the position is in, where the output parts from it this many characters on. */
    Excerpt excerpt(int ahead) throws IOException {
        has(ahead + CONTEXT);
        int line = 1 + linesDropped + lineEndsIn(held, position);
        int start = held.lastIndexOf('\n', position - 1) + 1;
        if (isAtEnd()) {
            // A last line that has no line end counts too.
            return new Excerpt(line + Math.max(linesPastTheEnd, start < position ? 1 : 0), 0, List.of());
        }
        String rest = held.substring(start) + (isAllRead() ? "" : Excerpt.ELLIPSIS);
        return new Excerpt(
                line,
                position - start + ahead,
                rest.lines().limit(Difference.MOST_LINES).toList());
    }

    static int lineEndsIn(String text, int length) {
        int count = 0;
        for (int at = text.indexOf('\n'); at >= 0 && at < length; at = text.indexOf('\n', at + 1)) {
            count++;
        }
        return count;
    }

    private static boolean areEqual(char a, char b, boolean ignoreCase) {
        return ignoreCase ? inLowerCase(a) == inLowerCase(b) : a == b;
    }

    private static int inLowerCase(char c) {
        return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
    }

    /** Whether this many characters follow. */
    boolean has(int count) throws IOException {
        while (unread != null && held.length() - position < count) {
            readMore(unread);
        }
        return held.length() - position >= count;
    }

    private void readMore(CleanText text) throws IOException {
        // Reading as much again as is held keeps a long line from being copied over and over.
        String more = text.next(Math.max(Text.PIECE, held.length() - position));
        if (more == null) {
            unread = null;
            return;
        }
        int dropped = Math.max(0, position - CONTEXT);
        linesDropped += lineEndsIn(held, dropped);
        held = held.substring(dropped).concat(more);
        position -= dropped;
    }
}
