package battleship.io.file;

import java.util.Comparator;

/** The order of names that people expect: 2 before 10, and letter case only as a tie-break. */
public final class NaturalOrder {

    public static final Comparator<String> OF_NAMES =
            Comparator.comparing(NaturalOrder::key).thenComparing(Comparator.naturalOrder());

    private NaturalOrder() {}

    /** A string that sorts plainly as the name does naturally: in lower case, with each number's length before it. */
    public static String key(String name) {
        StringBuilder key = new StringBuilder(name.length() + 4);
        for (int i = 0; i < name.length(); ) {
            if (!isDigit(name, i)) {
                key.append(Character.toLowerCase(name.charAt(i++)));
                continue;
            }
            while (name.charAt(i) == '0' && isDigit(name, i + 1)) {
                i++;
            }
            int start = i;
            while (isDigit(name, i)) {
                i++;
            }
            key.append('0').append((char) (i - start)).append(name, start, i);
        }
        return key.toString();
    }

    private static boolean isDigit(String name, int index) {
        return index < name.length() && name.charAt(index) >= '0' && name.charAt(index) <= '9';
    }
}
