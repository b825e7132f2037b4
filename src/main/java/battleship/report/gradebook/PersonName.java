package battleship.report.gradebook;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A name without its letter case, accents and punctuation.
 *
 * @param words in the order that they were written
 */
record PersonName(List<String> words) {
    /** Letters that Unicode does not take apart, and what is typed for them. */
    private static final Map<String, String> PLAIN =
            Map.of("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "þ", "th");

    static PersonName of(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}'’`]", "");
        for (Map.Entry<String, String> letter : PLAIN.entrySet()) {
            plain = plain.replace(letter.getKey(), letter.getValue());
        }
        return new PersonName(Stream.of(plain.split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .toList());
    }

    /** The same words in any order, or run together as Canvas and many file names have them. */
    boolean matches(PersonName other) {
        return !words.isEmpty()
                && (sorted().equals(other.sorted()) || isRunTogetherFrom(other) || other.isRunTogetherFrom(this));
    }

    private List<String> sorted() {
        return words.stream().sorted().toList();
    }

    private boolean isRunTogetherFrom(PersonName other) {
        List<String> turned = new ArrayList<>(other.words);
        for (int turn = 0; words.size() == 1 && turn < turned.size(); turn++) {
            if (String.join("", turned).equals(words.get(0))) {
                return true;
            }
            Collections.rotate(turned, 1);
        }
        return false;
    }
}
