package battleship.report.gradebook;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A name without its letter case, accents and punctuation.
 *
 * @param words in the order that they were written
 */
record PersonName(List<String> words) {
    /** Letters that Unicode does not take apart, and what is typed for them. */
    private static final Map<String, String> PLAIN =
            Map.of("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "þ", "th");

    private static final Pattern ACCENTS = Pattern.compile("[\\p{InCombiningDiacriticalMarks}'’`]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    /** Keeps two names of several words, such as Ann Ali and Anna Li, from meeting under one key. */
    private static final String RUN_TOGETHER = "+";

    /** No family name has more words. */
    private static final int MOST_TURNS = 8;

    static PersonName of(String name) {
        String plain = ACCENTS.matcher(
                        Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT))
                .replaceAll("");
        for (Map.Entry<String, String> letter : PLAIN.entrySet()) {
            plain = plain.replace(letter.getKey(), letter.getValue());
        }
        return new PersonName(BETWEEN_WORDS
                .splitAsStream(plain)
                .filter(word -> !word.isEmpty())
                .toList());
    }

    /** The same words in any order, or run together as Canvas and many file names have them. */
    boolean matches(PersonName other) {
        return !Collections.disjoint(searchKeys(), other.indexKeys());
    }

    /** Whether it has every word of the other, and perhaps more. */
    boolean includes(PersonName other) {
        return !other.words.isEmpty() && words.containsAll(other.words);
    }

    boolean sharesAWordWith(PersonName other) {
        return !Collections.disjoint(words, other.words);
    }

    /** What an index files it under. */
    List<String> indexKeys() {
        return keys(RUN_TOGETHER);
    }

    /** Where an index has the names that it {@link #matches}. */
    List<String> searchKeys() {
        return words.size() == 1 ? List.of(words.get(0), RUN_TOGETHER + words.get(0)) : keys("");
    }

    private List<String> keys(String mark) {
        List<String> keys = new ArrayList<>();
        if (!words.isEmpty()) {
            keys.add(String.join(" ", words.stream().sorted().toList()));
        }
        List<String> turned = new ArrayList<>(words);
        for (int turn = 0; words.size() > 1 && turn < Math.min(words.size(), MOST_TURNS); turn++) {
            keys.add(mark + String.join("", turned));
            Collections.rotate(turned, 1);
        }
        return keys.stream().distinct().toList();
    }
}
