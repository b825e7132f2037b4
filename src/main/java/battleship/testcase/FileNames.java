package battleship.testcase;

import java.util.List;
import java.util.regex.Pattern;

/** What the judges' conventions say that a file is, by its name in any letter case. */
public final class FileNames {

    static final String INPUTS_LOOKED_FOR = "*.in, *.inp and input*.txt";

    /** In order of preference. */
    static final List<String> EXPECTED_EXTENSIONS = List.of(".ans", ".cor", ".out");

    private static final Pattern NUMBERED_INPUT = Pattern.compile("(?i)input[-_ ]?\\d*\\.txt");
    private static final Pattern NUMBERED_OUTPUT = Pattern.compile("(?i)output[-_ ]?\\d*\\.txt");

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

    static boolean isInput(String name) {
        return endsWith(name, ".in") || endsWith(name, ".inp") || isNumberedInput(name);
    }

    static boolean isExpected(String name) {
        for (String extension : EXPECTED_EXTENSIONS) {
            if (endsWith(name, extension)) {
                return true;
            }
        }
        return isNumberedOutput(name);
    }

    /** HackerRank's {@code input00.txt}. */
    static boolean isNumberedInput(String name) {
        return endsWith(name, ".txt") && NUMBERED_INPUT.matcher(name).matches();
    }

    static boolean isNumberedOutput(String name) {
        return endsWith(name, ".txt") && NUMBERED_OUTPUT.matcher(name).matches();
    }

    static boolean endsWith(String name, String extension) {
        return name.regionMatches(true, name.length() - extension.length(), extension, 0, extension.length());
    }
}
