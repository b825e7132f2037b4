package battleship.program.language;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A command line as a shell splits and quotes it. */
public final class ShellWords {
    private static final String QUOTED = "'([^']*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(.)";
    private static final Pattern QUOTATION = Pattern.compile(QUOTED, Pattern.DOTALL);
    private static final Pattern WORD =
            Pattern.compile("\\s*+(?:[|&;<>()]|(?:" + QUOTED + "|[^\\s'\"\\\\|&;<>()]++)++)", Pattern.DOTALL);
    private static final Pattern SHELL_SYNTAX = Pattern.compile("[|&;<>()$`*~]|^\\s*\\w+=|^\\s*(exit|exec|cd)\\b");

    private ShellWords() {}

    /** The words and operators as they were typed, each with the spaces before it. None if a quote is left open. */
    public static List<String> of(String text) {
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(text);
        int end = 0;
        while (word.region(end, text.length()).lookingAt()) {
            words.add(word.group());
            end = word.end();
        }
        return text.substring(end).isBlank() ? words : List.of();
    }

    public static boolean needsShell(String text) {
        return SHELL_SYNTAX.matcher(QUOTATION.matcher(text).replaceAll("")).find();
    }

    public static String unquoted(String word) {
        return QUOTATION.matcher(word.stripLeading()).replaceAll(quotation -> {
            String inDouble = quotation.group(2);
            String literal = quotation.group(1) != null ? quotation.group(1) : quotation.group(3);
            return Matcher.quoteReplacement(inDouble != null ? inDouble.replaceAll("\\\\([\"\\\\$`])", "$1") : literal);
        });
    }

    /** A word as a shell must be given it. */
    public static String quoted(String word) {
        return word.matches("[\\w./+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
