package battleship.format;

import battleship.rules.Orientation;
import battleship.text.Visible;

/** One word or number of a case. */
public record Field(String text, int line) {

    public boolean is(String word) {
        return text.equalsIgnoreCase(word);
    }

    public boolean isNumber() {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return hasOnlyDigitsFrom(start);
    }

    /** This field as a whole number. One too large for an int is clamped, which keeps it past every limit. */
    public int number(String expected) throws BadInput {
        if (!isNumber()) {
            throw unexpected(expected);
        }
        boolean negative = text.charAt(0) == '-';
        int magnitude = digitsFrom(negative || text.charAt(0) == '+' ? 1 : 0);
        return negative ? -magnitude : magnitude;
    }

    public int number(String expected, int least, int most) throws BadInput {
        int number = number(expected);
        if (number < least || number > most) {
            throw unexpected(expected);
        }
        return number;
    }

    public boolean isOrientation() {
        return isHorizontal() || isVertical();
    }

    public Orientation orientation(String expected) throws BadInput {
        if (!isOrientation()) {
            throw unexpected(expected);
        }
        return isHorizontal() ? Orientation.HORIZONTAL : Orientation.VERTICAL;
    }

    public BadInput unexpected(String expected) {
        return new BadInput(line, "expected " + expected + ", found " + Visible.quoted(text));
    }

    boolean hasOnlyDigitsFrom(int start) {
        for (int i = start; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return start < text.length();
    }

    int digitsFrom(int start) {
        long value = 0;
        for (int i = start; i < text.length(); i++) {
            value = Math.min(Integer.MAX_VALUE, value * 10 + (text.charAt(i) - '0'));
        }
        return (int) value;
    }

    private boolean isHorizontal() {
        return is("h") || is("horizontal");
    }

    private boolean isVertical() {
        return is("v") || is("vertical");
    }
}
