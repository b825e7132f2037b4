package battleship.grade.reading;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A text without its spacing and letter case, and perhaps without its punctuation and accents. It remembers where its words began. */
public final class FoldedText {
    final boolean keepsMarks;

    private final StringBuilder kept = new StringBuilder();
    private final int[] places;
    private final BitSet afterGap = new BitSet();
    private final BitSet minuses = new BitSet();

    FoldedText(String text, boolean keepsMarks) {
        this.keepsMarks = keepsMarks;
        this.places = new int[text.length()];
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (Character.isWhitespace(next) || Character.isSpaceChar(next)) {
                afterGap.set(kept.length());
            } else if (keepsMarks || tellsSomething(text, at)) {
                places[kept.length()] = at;
                minuses.set(kept.length(), isMinus(text, at));
                kept.append(Character.toLowerCase(keepsMarks ? next : withoutAccent(next)));
            } else if (Character.getType(next) != Character.NON_SPACING_MARK) {
                afterGap.set(kept.length());
            }
        }
    }

    /** The words and numbers of a text, in lower case and without accents. */
    public static List<String> wordsOf(String text) {
        return new FoldedText(text, false).words();
    }

    List<String> words() {
        List<String> words = new ArrayList<>();
        for (int at = 0; at < length(); at = endOfWord(at)) {
            words.add(kept.substring(at, endOfWord(at)));
        }
        return words;
    }

    int length() {
        return kept.length();
    }

    /** Where a character stood in the whole text. */
    int placeOf(int at) {
        return places[at];
    }

    boolean hasAt(int at, String word) {
        return at + word.length() <= length() && word.contentEquals(kept.subSequence(at, at + word.length()));
    }

    /** The whole word that begins here, or nothing if none does. */
    String wordAt(int at) {
        return at < length() && beginsWord(at) ? kept.substring(at, endOfWord(at)) : "";
    }

    /** The letter here, or nothing. */
    String letterAt(int at) {
        return at < length() && Character.isLetter(kept.charAt(at)) ? kept.substring(at, at + 1) : "";
    }

    boolean beginsWord(int at) {
        return at == 0 || afterGap.get(at) || isOfNumber(at) != isOfNumber(at - 1);
    }

    private int endOfWord(int start) {
        int end = start + 1;
        while (end < length() && !beginsWord(end)) {
            end++;
        }
        return end;
    }

    private boolean isOfNumber(int at) {
        return isDigit(kept.charAt(at)) || minuses.get(at);
    }

    /** A minus that starts a number is no punctuation, and neither is a control character. */
    private static boolean tellsSomething(String text, int at) {
        char one = text.charAt(at);
        int whole = Character.isLowSurrogate(one) ? text.codePointBefore(at + 1) : text.codePointAt(at);
        return Character.isLetterOrDigit(whole) || Character.isISOControl(one) || isMinus(text, at);
    }

    private static boolean isMinus(String text, int at) {
        return text.charAt(at) == '-'
                && (at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1)))
                && at + 1 < text.length()
                && isDigit(text.charAt(at + 1));
    }

    private static boolean isDigit(char one) {
        return one >= '0' && one <= '9';
    }

    private static char withoutAccent(char letter) {
        if (letter < 0x80) {
            return letter;
        }
        String apart = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD);
        return apart.chars().skip(1).allMatch(mark -> Character.getType(mark) == Character.NON_SPACING_MARK)
                ? apart.charAt(0)
                : letter;
    }
}
