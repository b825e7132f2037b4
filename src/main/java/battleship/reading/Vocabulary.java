package battleship.reading;

import battleship.io.Escaper;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of one format in all its languages. It splits an output into words, and tells which of its own they stand for. */
public final class Vocabulary {
    /** A terminal's colour code, a number or letters. A dash counts as a sign only after a space. */
    private static final Pattern WORD =
            Pattern.compile("\\e\\[[0-9;]{0,20}m|((?:(?<= )-)?[0-9]++(?:\\.[0-9]++)?|\\p{L}[\\p{L}\\p{M}]*+)");

    private static final Pattern CAPITAL_WITHIN =
            Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    private final Set<String> known;
    private final Map<String, Set<String>> meanings = new HashMap<>();

    /** It remembers what it has looked up, so it serves one output. */
    Vocabulary(Set<String> known) {
        this.known = known;
    }

    /** The words of a text, as they are written. */
    static List<String> wordsOf(String text) {
        return WORD.matcher(text)
                .results()
                .flatMap(word -> Stream.ofNullable(word.group(1)))
                .toList();
    }

    /** A line's first words, without the cells, numbers and ships' names by which like lines differ. */
    public static String shapeOf(String line, List<String> ships) {
        return wordsOf(Escaper.shortened(line, 200)).stream()
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> word.length() > 1
                        && Character.isLetter(word.charAt(0))
                        && word.chars().distinct().count() > 1)
                .filter(word -> ships.stream()
                        .noneMatch(ship -> ship.toLowerCase(Locale.ROOT).contains(word)))
                .limit(2)
                .collect(Collectors.joining(" "));
    }

    static String fold(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return lower.chars().allMatch(c -> c < 0x80)
                ? lower
                : ACCENTS.matcher(Normalizer.normalize(lower, Normalizer.Form.NFD))
                        .replaceAll("");
    }

    List<Word> split(String text) {
        List<Word> words = new ArrayList<>();
        for (Matcher found = WORD.matcher(text); found.find(); ) {
            if (found.group(1) == null) {
                continue;
            }
            Word whole = word(found.start(), found.group());
            if (whole.isNumber() || whole.isLetter() || known.contains(whole.folded())) {
                words.add(whole);
                continue;
            }
            // Lines that lack their ends run together: "MissHit".
            int start = found.start();
            for (String part : CAPITAL_WITHIN.split(found.group(), -1)) {
                words.add(word(start, part));
                start += part.length();
            }
        }
        return words;
    }

    private Word word(int start, String text) {
        String folded = fold(text);
        return new Word(start, start + text.length(), folded, meanings.computeIfAbsent(folded, this::meaningsOf));
    }

    private Set<String> meaningsOf(String word) {
        // A short word of the format's own is no slip for another; "distancia" may be one for "distance".
        return known.contains(word) && word.length() < Spelling.LONG
                ? Set.of(word)
                : known.stream()
                        .filter(wanted -> Spelling.isSlipFor(wanted, word))
                        .collect(Collectors.toSet());
    }
}
