package battleship.io.message;

import java.util.regex.Pattern;

/** Spells out the characters that a terminal would hide or obey. */
public final class Escaper {
    private static final int LONGEST_QUOTED = 100;

    private static final int LONGEST_QUOTE = 40;
    private static final Pattern HIDDEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Cn}\\p{Z}&&[^ ]]");

    private Escaper() {}

    /** The text with every control, formatting or unusual space character written as a code such as {@code <U+001B>}. */
    public static String of(String text) {
        return HIDDEN.matcher(text).replaceAll(found -> code(found.group().codePointAt(0)));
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

    /** Between backticks, and cut to a readable length. The text's own backticks would end the quotation early. */
    public static String inBackticks(String text) {
        return "`" + of(shortened(text, LONGEST_QUOTED)).replace("`", code('`')) + "`";
    }
}
