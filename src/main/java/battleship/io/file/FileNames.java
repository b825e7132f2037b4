package battleship.io.file;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the judges' conventions say that a file is, by its name in any letter case. */
public final class FileNames {
    public static final String INPUTS_LOOKED_FOR = "*.in, *.inp and input*.txt";

    /** In order of preference. The last is Polygon's. */
    public static final List<String> EXPECTED_EXTENSIONS = List.of(".ans", ".cor", ".out", ".expected", ".a");

    private static final Pattern NUMBERED_INPUT = Pattern.compile("(?i)input[-_ ]?\\d*\\.txt");
    private static final Pattern PREFIXED_INPUT = Pattern.compile("(?i)(input|in(?![a-z])).*\\.txt");
    private static final Pattern PREFIXED_OUTPUT = Pattern.compile("(?i)(output|out(?![a-z])).*\\.txt");
    private static final Pattern POLYGON_INPUT = Pattern.compile("\\d+");

    private FileNames() {}

    public static String stem(String name) {
        return name.substring(0, stemLength(name));
    }

    public static String extension(String name) {
        return name.substring(stemLength(name));
    }

    /** Hidden files, which include macOS's {@code ._*}, and the folder that macOS adds to a zip. */
    public static boolean isClutter(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    private static int stemLength(String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 ? dot : name.length();
    }

    public static boolean isInput(String name) {
        return endsWith(name, ".in")
                || endsWith(name, ".inp")
                || (endsWith(name, ".txt") && NUMBERED_INPUT.matcher(name).matches());
    }

    /** A name that some conventions give to inputs, but that a note such as {@code input_format.txt} may have too. */
    public static boolean mayBeInput(String name) {
        return !inputPrefix(name).isEmpty() || POLYGON_INPUT.matcher(name).matches();
    }

    public static boolean isExpected(String name) {
        for (String extension : EXPECTED_EXTENSIONS) {
            if (endsWith(name, extension)) {
                return true;
            }
        }
        return !outputPrefix(name).isEmpty();
    }

    /** The {@code input} of {@code input00.txt} or the {@code in} of {@code in1.txt}; empty for other names. */
    public static String inputPrefix(String name) {
        return prefix(PREFIXED_INPUT, name);
    }

    public static String outputPrefix(String name) {
        return prefix(PREFIXED_OUTPUT, name);
    }

    /** What an input and its expected file have in common, in lower case. */
    public static String pairedBy(String name) {
        String prefix = isExpected(name) ? outputPrefix(name) : inputPrefix(name);
        return stem(name).substring(prefix.length()).toLowerCase(Locale.ROOT);
    }

    public static boolean endsWith(String name, String extension) {
        return name.regionMatches(true, name.length() - extension.length(), extension, 0, extension.length());
    }

    private static String prefix(Pattern pattern, String name) {
        if (!endsWith(name, ".txt")) {
            return "";
        }
        Matcher prefixed = pattern.matcher(name);
        return prefixed.matches() ? prefixed.group(1) : "";
    }
}
