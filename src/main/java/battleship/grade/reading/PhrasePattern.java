package battleship.grade.reading;

import battleship.game.wording.Language;
import battleship.game.wording.Phrase;
import battleship.game.wording.Statement;
import battleship.game.wording.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of an exercise's phrases, for one ship if it names any, as it looks in a {@link FoldedText}.
 *
 * @param words those before each slot, and after the last
 * @param slots each stands for a cell or a number
 */
record PhrasePattern(
        Statement.Kind kind, String ship, Language language, List<List<String>> words, List<Phrase.Slot> slots) {
    private static final int SHORTEST_MISSPELT = 5;
    private static final Pattern NUMBER = Pattern.compile("0|-?[1-9]\\d*");

    record Match(Statement statement, Language language, int end) {}

    /** One for each ship. A phrase that is all punctuation has none once that is folded away. */
    static Stream<PhrasePattern> of(Statement.Kind kind, Wording wording, Language language, boolean keepsMarks) {
        Phrase phrase = new Phrase(wording.template(kind));
        boolean isEmpty = phrase.texts().stream().allMatch(text -> new FoldedText(text, keepsMarks).length() == 0);
        if (isEmpty && phrase.slots().isEmpty()) {
            return Stream.empty();
        }
        List<Phrase.Slot> slots =
                phrase.slots().stream().filter(slot -> slot != Phrase.Slot.SHIP).toList();
        return (slots.equals(phrase.slots()) ? Stream.of("") : wording.ships().stream())
                .map(ship -> new PhrasePattern(kind, ship, language, wordsOf(phrase, ship, keepsMarks), slots));
    }

    private static List<List<String>> wordsOf(Phrase phrase, String ship, boolean keepsMarks) {
        List<String> texts = new ArrayList<>(List.of(phrase.texts().get(0)));
        for (int i = 0; i < phrase.slots().size(); i++) {
            String before = phrase.slots().get(i) == Phrase.Slot.SHIP ? texts.remove(texts.size() - 1) + ship : "";
            texts.add(before + phrase.texts().get(i + 1));
        }
        return texts.stream()
                .map(text -> new FoldedText(text, keepsMarks).words())
                .toList();
    }

    /** Whether it is no more than a cell or a number. */
    boolean isWordless() {
        return words.stream().allMatch(List::isEmpty);
    }

    @Nullable
    Match matchAt(FoldedText text, int start, boolean allowsSlips) {
        String subject = "";
        String value = ship;
        int at = start;
        for (int i = 0; ; i++) {
            for (String word : words.get(i)) {
                if (allowsSlips && isSlipFor(word, text.wordAt(at))) {
                    at += text.wordAt(at).length();
                } else if (text.hasAt(at, word)) {
                    at += word.length();
                } else {
                    return null;
                }
            }
            if (i == slots.size()) {
                return new Match(new Statement(kind, subject, value), language, at);
            }
            boolean isCell = slots.get(i) == Phrase.Slot.CELL;
            String letter = isCell ? text.letterAt(at) : "";
            String number = text.wordAt(at + letter.length());
            String earlier = isCell ? subject : value;
            if (letter.isEmpty() == isCell
                    || !NUMBER.matcher(number).matches()
                    || !(earlier.isEmpty() || earlier.equals(letter + number))) {
                return null;
            }
            subject = isCell ? letter + number : subject;
            value = isCell ? value : number;
            at += letter.length() + number.length();
        }
    }

    /** A letter that is added, dropped or changed, or two that are swapped. */
    private static boolean isSlipFor(String word, String printed) {
        if (word.length() < SHORTEST_MISSPELT
                || Math.abs(word.length() - printed.length()) > 1
                || !Character.isLetter(word.charAt(0))
                || !printed.chars().allMatch(Character::isLetter)) {
            return false;
        }
        int at = Arrays.mismatch(word.toCharArray(), printed.toCharArray());
        if (at < 0) {
            return false;
        }
        String due = word.substring(at);
        String given = printed.substring(at);
        if (due.length() != given.length()) {
            return due.length() > given.length()
                    ? due.substring(1).equals(given)
                    : given.substring(1).equals(due);
        }
        return due.substring(1).equals(given.substring(1))
                || (due.charAt(0) == given.charAt(1)
                        && due.charAt(1) == given.charAt(0)
                        && due.substring(2).equals(given.substring(2)));
    }
}
