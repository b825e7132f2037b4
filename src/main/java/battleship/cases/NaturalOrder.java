package battleship.cases;

/** The order of names that people expect: 2 before 10, and letter case only as a tie-break. */
public final class NaturalOrder {

    private NaturalOrder() {}

    public static int compare(String a, String b) {
        return compare(a, a.length(), b, b.length());
    }

    /** Compares the names up to the given lengths, so that an extension does not put "a-1.in" before "a.in". */
    static int compare(String a, int aLength, String b, int bLength) {
        int i = 0;
        int j = 0;
        while (i < aLength && j < bLength) {
            int order;
            if (isDigit(a.charAt(i)) && isDigit(b.charAt(j))) {
                int aEnd = endOfNumber(a, i, aLength);
                int bEnd = endOfNumber(b, j, bLength);
                order = compareNumbers(a, i, aEnd, b, j, bEnd);
                i = aEnd;
                j = bEnd;
            } else {
                order = Character.compare(Character.toLowerCase(a.charAt(i++)), Character.toLowerCase(b.charAt(j++)));
            }
            if (order != 0) {
                return order;
            }
        }
        int longer = Integer.compare(aLength - i, bLength - j);
        return longer != 0 ? longer : a.compareTo(b);
    }

    /** Digit by digit, as if the shorter had leading zeros, since a number in a name may be of any length. */
    private static int compareNumbers(String a, int aStart, int aEnd, String b, int bStart, int bEnd) {
        for (int place = Math.max(aEnd - aStart, bEnd - bStart); place > 0; place--) {
            char aDigit = aEnd - place < aStart ? '0' : a.charAt(aEnd - place);
            char bDigit = bEnd - place < bStart ? '0' : b.charAt(bEnd - place);
            if (aDigit != bDigit) {
                return Character.compare(aDigit, bDigit);
            }
        }
        return 0;
    }

    private static int endOfNumber(String name, int start, int length) {
        int end = start;
        while (end < length && isDigit(name.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
