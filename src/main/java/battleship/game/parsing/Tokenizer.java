package battleship.game.parsing;

import battleship.io.message.Escaper;
import battleship.io.text.Text;
import java.util.function.Consumer;

/** Splits text with LF line ends into tokens as it arrives, dropping separators and comments and counting lines. */
final class Tokenizer {

    private static final int LONGEST_TOKEN = 256;

    private final Consumer<Token> tokens;

    /** The start of a token that the last piece of text broke off. */
    private String unfinished = "";

    private int line = 1;

    private boolean inComment;

    Tokenizer(Consumer<Token> tokens) {
        this.tokens = tokens;
    }

    /** The line that is being read: all lines before it are complete. */
    int line() {
        return line;
    }

    void accept(String piece) throws BadInputException {
        String text = unfinished.concat(piece);
        unfinished = "";
        int length = text.length();
        for (int start = 0; start < length; ) {
            char c = text.charAt(start);
            int end = start + 1;
            if (c == '\n') {
                inComment = false;
                line++;
            } else if (inComment || c == '#') {
                inComment = true;
            } else if (isInToken(c)) {
                while (end < length && isInToken(text.charAt(end))) {
                    end++;
                }
                token(new Token(text, start, end, line), end < length);
            } else if (c < ' ' && !Character.isWhitespace(c) && c != Text.CTRL_Z) {
                throw new BadInputException(
                        line,
                        "this is a binary file (it holds " + Escaper.code(c)
                                + "); expected text in UTF-8, or in UTF-16 with a byte-order mark");
            }
            start = end;
        }
    }

    /** The text has ended. */
    void finish() throws BadInputException {
        accept(" ");
    }

    private void token(Token token, boolean whole) throws BadInputException {
        if (token.length() > LONGEST_TOKEN) {
            throw new BadInputException(line, "a field is longer than the limit of " + LONGEST_TOKEN + " characters");
        }
        if (whole) {
            tokens.accept(token);
        } else {
            unfinished = token.text();
        }
    }

    private static boolean isInToken(char c) {
        return c < 0x80 ? c > ' ' && c != ',' && c != ';' : !isUnusualSpace(c);
    }

    /** Web pages bring no-break and zero-width spaces, and joined files a byte-order mark each. */
    private static boolean isUnusualSpace(char c) {
        return Character.isSpaceChar(c) || c == '\u200B' || c == Text.BYTE_ORDER_MARK;
    }
}
