package battleship.reading;

import battleship.io.Escaper;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words of one format in all its languages. It splits an output into words, and tells which of its own they stand for. */
public final class Vocabulary {
    private static final char ESCAPE = 0x1B;
    private static final char FIRST_UNSPACED = 0x3005;
    private static final char LAST_UNSPACED = 0x9FFF;
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[0-9;]{0,20}m");
    private static final Pattern CAPITAL_WITHIN =
            Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final int MOST_REMEMBERED = 2000;
    private static final int LONGEST_REMEMBERED = 40;

    private final Set<String> known;

    /** Outputs have few different words. These begin at 0. */
    private final Map<String, List<Word>> remembered = new ConcurrentHashMap<>();

    private interface Runs {
        void accept(int start, String run);
    }

    Vocabulary(Set<String> known) {
        this.known = known;
    }

    /** The words of a text, as they are written. */
    static List<String> wordsOf(String text) {
        List<String> words = new ArrayList<>();
        forEachRun(text, (start, run) -> words.add(run));
        return words;
    }

    /** A line's first words, without the cells, numbers and ships' names by which like lines differ. */
    public static String shapeOf(String line, List<String> ships) {
        return wordsOf(Escaper.shortened(line, 200)).stream()
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word ->
                        Character.isLetter(word.charAt(0)) && word.chars().anyMatch(letter -> letter != word.charAt(0)))
                .filter(word -> ships.stream()
                        .noneMatch(ship -> ship.toLowerCase(Locale.ROOT).contains(word)))
                .limit(2)
                .collect(Collectors.joining(" "));
    }

    static String fold(String word) {
        return ACCENTS.matcher(Normalizer.normalize(word.toLowerCase(Locale.ROOT), Normalizer.Form.NFD))
                .replaceAll("");
    }

    List<Word> split(String text) {
        List<Word> words = new ArrayList<>();
        forEachRun(text, (start, run) -> {
            List<Word> parts = remembered.get(run);
            if (parts == null) {
                parts = wordsIn(run);
                if (remembered.size() < MOST_REMEMBERED && run.length() < LONGEST_REMEMBERED) {
                    remembered.put(run, parts);
                }
            }
            for (Word part : parts) {
                words.add(new Word(start + part.start(), start + part.end(), part.folded(), part.meanings()));
            }
        });
        return words;
    }

    /** Each run of letters and each number, but for a terminal's colour codes. A dash counts as a sign only after a space. */
    private static void forEachRun(String text, Runs runs) {
        for (int start = 0; start < text.length(); ) {
            char first = text.charAt(start);
            int end = start + 1;
            if (isWordByItself(first)) {
                runs.accept(start, text.substring(start, end));
            } else if (Character.isLetter(first)) {
                while (end < text.length()
                        && !isWordByItself(text.charAt(end))
                        && (Character.isLetter(text.charAt(end))
                                || Character.getType(text.charAt(end)) == Character.NON_SPACING_MARK)) {
                    end++;
                }
                runs.accept(start, text.substring(start, end));
            } else if (isDigit(text, start)
                    || (first == '-' && isDigit(text, end) && text.startsWith(" ", start - 1))) {
                end = afterDigits(text, end);
                end = text.startsWith(".", end) && isDigit(text, end + 1) ? afterDigits(text, end + 1) : end;
                runs.accept(start, text.substring(start, end));
            } else if (first == ESCAPE) {
                Matcher code = COLOUR_CODE.matcher(text).region(start, text.length());
                end = code.lookingAt() ? code.end() : end;
            }
            start = end;
        }
    }

    /** Chinese and Japanese put no spaces between words. */
    private static boolean isWordByItself(char c) {
        return c >= FIRST_UNSPACED && c <= LAST_UNSPACED && Character.isLetter(c);
    }

    private static int afterDigits(String text, int from) {
        int end = from;
        while (isDigit(text, end)) {
            end++;
        }
        return end;
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private List<Word> wordsIn(String run) {
        if (!Character.isLetter(run.charAt(0))) {
            return List.of(new Word(0, run.length(), run.replaceAll("^0+(?=\\d)|\\.0++$", ""), Set.of()));
        }
        // Lines that lack their ends run together: "MissHit".
        List<Word> words = new ArrayList<>();
        int start = 0;
        for (String part : known.contains(fold(run)) ? new String[] {run} : CAPITAL_WITHIN.split(run, -1)) {
            String folded = fold(part);
            words.add(new Word(start, start + part.length(), folded, meaningsOf(folded)));
            start += part.length();
        }
        return words;
    }

    /** A short word of the format's own is no slip for another; "distancia" may be one for "distance". */
    private Set<String> meaningsOf(String word) {
        return known.contains(word) && word.length() < Spelling.LONG
                ? Set.of(word)
                : known.stream()
                        .filter(wanted -> Spelling.isSlipFor(wanted, word))
                        .collect(Collectors.toUnmodifiableSet());
    }
}
