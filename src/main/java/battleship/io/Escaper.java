package battleship.io;

/** Spells out the characters that a terminal would hide or obey. */
public final class Escaper {

    private static final int LONGEST_QUOTE = 40;

    private Escaper() {}

    /** The text with every control, formatting or unusual space character written as a code such as {@code <U+001B>}. */
    public static String of(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            if (isHidden(c)) {
                shown.append(code(c));
            } else {
                shown.appendCodePoint(c);
            }
            i += Character.charCount(c);
        }
        return shown.toString();
    }

    /** A short quotation for a message. */
    public static String quoted(String text) {
        return "'" + of(shortened(text, LONGEST_QUOTE)) + "'";
    }

    public static String shortened(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length)) + "...";
    }

    public static String code(int codePoint) {
        return switch (codePoint) {
            case '\t' -> "<TAB>";
            case '\r' -> "<CR>";
            case '\n' -> "<LF>";
            default -> String.format("<U+%04X>", codePoint);
        };
    }

    private static boolean isHidden(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            case Character.SPACE_SEPARATOR -> codePoint != ' ';
            default -> false;
        };
    }
}
