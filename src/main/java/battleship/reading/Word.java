package battleship.reading;

import java.util.Set;

/**
 * A run of letters, or a number, in an output.
 *
 * @param folded in lower case, without accents
 * @param meanings the words of the format that it is, or is a slip for
 */
record Word(int start, int end, String folded, Set<String> meanings) {
    /** These carry no meaning, so they do not count when a phrase is told from other text. */
    static final Set<String> SMALL = Set.of(
            "a", "an", "and", "at", "been", "has", "have", "is", "it", "my", "of", "on", "s", "that", "the", "was",
            "you", "your");

    private static final Set<String> DENIALS = Set.of("no", "not", "never", "t", "already", "almost", "nearly");
    private static final Set<String> HEDGES = Set.of("or", "maybe", "perhaps", "probably", "possibly");

    boolean isSmall() {
        return SMALL.contains(folded);
    }

    boolean denies() {
        return DENIALS.contains(folded);
    }

    boolean hedges() {
        return HEDGES.contains(folded);
    }

    boolean isNumber() {
        return !Character.isLetter(folded.charAt(0));
    }

    /** One that can name a row. */
    boolean isLetter() {
        return folded.length() == 1 && folded.charAt(0) >= 'a' && folded.charAt(0) <= 'z';
    }
}
