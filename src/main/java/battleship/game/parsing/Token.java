package battleship.game.parsing;

import battleship.game.rules.Orientation;
import battleship.io.message.Escaper;

/** One word or number of a case. It points into the text that was read, since most tokens are never needed as text. */
public final class Token {

    private final String source;
    private final int start;
    private final int end;
    private final int line;

    Token(String source, int start, int end, int line) {
        this.source = source;
        this.start = start;
        this.end = end;
        this.line = line;
    }

    /** Stands for a token that is not there. */
    static Token blank(int line) {
        return new Token("", 0, 0, line);
    }

    public String text() {
        return source.substring(start, end);
    }

    public int line() {
        return line;
    }

    /** Whether this is the given lower-case word, in any letter case. */
    public boolean is(String word) {
        if (length() != word.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if (lowerCaseAt(i) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    public boolean isNumber() {
        return digitsFrom(signLength()) >= 0;
    }

    /** This token as a whole number. One too large for an int is clamped, which keeps it past every limit. */
    public int number(String expected) throws BadInputException {
        int magnitude = digitsFrom(signLength());
        if (magnitude < 0) {
            throw unexpected(expected);
        }
        return source.charAt(start) == '-' ? -magnitude : magnitude;
    }

    public int number(String expected, int least, int most) throws BadInputException {
        int number = number(expected);
        if (number < least || number > most) {
            throw unexpected(expected);
        }
        return number;
    }

    public boolean isOrientation() {
        return isHorizontal() || is("v") || is("vertical");
    }

    public Orientation orientation(String expected) throws BadInputException {
        if (!isOrientation()) {
            throw unexpected(expected);
        }
        return isHorizontal() ? Orientation.HORIZONTAL : Orientation.VERTICAL;
    }

    public BadInputException unexpected(String expected) {
        return new BadInputException(line, "expected " + expected + ", found " + Escaper.quoted(text()));
    }

    int length() {
        return end - start;
    }

    /** The character there, or a space past the end. */
    char lowerCaseAt(int offset) {
        char c = offset < length() ? source.charAt(start + offset) : ' ';
        return c >= 'A' && c <= 'Z' ? (char) (c - 'A' + 'a') : c;
    }

    /** The number that the rest of the token spells, or -1 if it is not all digits. */
    int digitsFrom(int offset) {
        long value = offset < length() ? 0 : -1;
        for (int i = start + offset; i < end; i++) {
            int digit = source.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = Math.min(Integer.MAX_VALUE, value * 10 + digit);
        }
        return (int) value;
    }

    private int signLength() {
        char first = lowerCaseAt(0);
        return first == '-' || first == '+' ? 1 : 0;
    }

    private boolean isHorizontal() {
        return is("h") || is("horizontal");
    }
}
