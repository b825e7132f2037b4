package battleship.reading;

import java.util.Set;

/**
 * A run of letters, or a number, in an output.
 *
 * @param folded in lower case, without accents
 * @param meanings the words of the format that it is, or is a slip for
 */
record Word(int start, int end, String folded, Set<String> meanings) {
    boolean isNumber() {
        return !Character.isLetter(folded.charAt(0));
    }

    boolean isLetter() {
        return folded.length() == 1 && !isNumber();
    }
}
