package battleship.game.parsing;

import battleship.io.text.CleanText;
import battleship.io.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tokens that were read ahead of the parser.
 *
 * <p>A fault in the text is held back until the parser gets there, since the answers before it stand.
 */
final class TokenQueue {

    private static final int USUAL_TOKENS = 128;

    private final InputStream bytes;
    private final boolean live;
    private final List<Token> tokens = new ArrayList<>(USUAL_TOKENS);
    private final Tokenizer tokenizer = new Tokenizer(tokens::add);
    private @Nullable CleanText text;
    private int taken;
    private boolean ended;
    private @Nullable BadInputException fault;

    TokenQueue(Input input) {
        this.bytes = input.bytes();
        this.live = input.live();
    }

    /** The token {@code ahead} places on, waiting for it if need be, or null past the end. */
    @Nullable
    Token peek(int ahead) throws BadInputException {
        while (size() <= ahead && !ended) {
            read();
        }
        if (size() > ahead) {
            return tokens.get(taken + ahead);
        }
        if (fault != null) {
            throw fault;
        }
        return null;
    }

    /** The tokens from here to the end of the line, at most {@code most}, without waiting for the next line. */
    List<Token> peekLine(int line, int most) {
        while (size() < most && tokenizer.line() == line && !ended) {
            read();
        }
        return tokens.subList(taken, tokens.size()).stream()
                .limit(most)
                .takeWhile(token -> token.line() == line)
                .toList();
    }

    void drop(int count) {
        taken += count;
    }

    /** Whether peeking at this many tokens would return without waiting for a live sender. */
    boolean isReady(int count) {
        try {
            while (live && size() < count && !ended && bytes.available() > 0) {
                read();
            }
        } catch (IOException e) {
            fail(BadInputException.unreadable(e));
        }
        return !live || ended || size() >= count;
    }

    /** The fault that lies ahead in what was read so far. */
    @Nullable
    BadInputException fault() {
        return fault;
    }

    private int size() {
        return tokens.size() - taken;
    }

    private void read() {
        tokens.subList(0, taken).clear();
        taken = 0;
        try {
            // Made only now, since it waits for the first bytes.
            if (text == null) {
                text = live ? new CleanText(Text.reader(bytes)) : CleanText.of(bytes);
            }
            String piece = text.next();
            if (piece == null) {
                tokenizer.finish();
                ended = true;
            } else {
                tokenizer.accept(piece);
            }
        } catch (IOException e) {
            fail(BadInputException.unreadable(e));
        } catch (BadInputException e) {
            fail(e);
        }
    }

    private void fail(BadInputException cause) {
        fault = cause;
        ended = true;
    }
}
