package battleship.reading;

import battleship.format.Language;
import battleship.format.Phrase;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds one phrase among an output's words, with a word missing here or added there. */
final class PhraseMatcher {
    /**
     * The words from {@code first} up to {@code next} as this phrase.
     *
     * @param matched how many of its words and values are there
     * @param plain more than half of the words that carry its meaning are there
     * @param breaksClause some of those words in one of its clauses are there, and some are not
     * @param definite it has its value, exactly and only one
     */
    record Match(
            PhraseMatcher phrase,
            Statement statement,
            int first,
            int next,
            int matched,
            boolean plain,
            boolean breaksClause,
            boolean definite) {
        boolean isWhole() {
            return matched == phrase.parts.size();
        }

        /** For words that fit another phrase just as well. */
        Match inDoubt() {
            return new Match(phrase, statement, first, next, matched, plain, breaksClause, false);
        }
    }

    /** A word of the phrase, or if it is empty a slot. */
    private record Part(String word, Phrase.@Nullable Slot slot, int clause) {}

    /** What stands in a slot, up to the word {@code next}. */
    private record Value(String text, int next) {}

    private static final Pattern CLAUSE_END = Pattern.compile("[,.:;!?] ");
    private static final Pattern NO_WORD_FIRST = Pattern.compile("^[^\\p{L}\\d]+");
    private static final Pattern NO_WORD_LAST = Pattern.compile("[^\\p{L}\\p{M}\\d]+$");

    private final Kind kind;
    private final Language language;
    private final List<Part> parts = new ArrayList<>();
    private final Set<String> keyWords;
    private final Set<String> ownWords;
    private final boolean hasValue;
    /** The marks before its first word, and after its last. */
    private final String opening;

    private final String closing;
    private final Map<String, List<String>> ships = new LinkedHashMap<>();

    PhraseMatcher(Kind kind, Phrase phrase, Language language, List<String> shipNames) {
        this.kind = kind;
        this.language = language;
        int clause = 0;
        for (int i = 0; i < phrase.texts().size(); i++) {
            String[] pieces = CLAUSE_END.split(phrase.texts().get(i), -1);
            for (int piece = 0; piece < pieces.length; piece++) {
                for (String word : folded(pieces[piece])) {
                    parts.add(new Part(word, null, clause + piece));
                }
            }
            clause += pieces.length - 1;
            if (i < phrase.slots().size()) {
                parts.add(new Part("", phrase.slots().get(i), clause));
            }
        }
        this.keyWords = parts.stream()
                .map(Part::word)
                .filter(word -> !word.isEmpty() && !Word.SMALL.contains(word))
                .collect(Collectors.toSet());
        this.hasValue = phrase.hasValue();
        this.opening = NO_WORD_FIRST
                .matcher(phrase.texts().get(0))
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
        this.closing = NO_WORD_LAST
                .matcher(phrase.texts().get(phrase.slots().size()))
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
        shipNames.forEach(name -> ships.put(name, folded(name)));
        this.ownWords = words().collect(Collectors.toSet());
    }

    Language language() {
        return language;
    }

    boolean asks() {
        return closing.contains("?");
    }

    /** Where a match whose first word starts here begins, with as many of the phrase's opening marks as are there. */
    int startWithMarks(String text, int start) {
        int from = start;
        for (int at = start - 1;
                at >= Math.max(0, start - opening.length()) && opening.indexOf(text.charAt(at)) >= 0;
                at--) {
            from = text.charAt(at) == ' ' ? from : at;
        }
        return from;
    }

    /** Likewise at its end. */
    int endWithMarks(String text, int end) {
        int to = end;
        for (int at = end;
                at < Math.min(text.length(), end + closing.length()) && closing.indexOf(text.charAt(at)) >= 0;
                at++) {
            to = text.charAt(at) == ' ' ? to : at + 1;
        }
        return to;
    }

    /** Every word that it may take. */
    Stream<String> words() {
        return Stream.concat(
                parts.stream().map(Part::word).filter(word -> !word.isEmpty()),
                ships.values().stream()
                        .flatMap(name -> Stream.concat(name.stream(), Stream.of(String.join("", name)))));
    }

    /** The phrase, if it begins with this word and has one of its key words. */
    Optional<Match> at(Words words, int first) {
        if (!couldBeginWith(words.at(first))) {
            return Optional.empty();
        }
        String subject = "";
        String value = "";
        boolean definite = true;
        int next = first;
        int matched = 0;
        int keys = 0;
        BitSet clausesSaid = new BitSet();
        BitSet clausesLacking = new BitSet();
        for (int index = 0; index < parts.size(); index++) {
            Part part = parts.get(index);
            boolean brokenOff = matched > 0 && !words.wraps() && words.startsLine(next);
            Value found = brokenOff ? null : read(part, words, next);
            if (found == null
                    && matched > 0
                    && !brokenOff
                    && (part.slot() == null || !words.startsLine(next))
                    && canPassOver(words, next)) {
                found = read(part, words, next + 1);
                definite &= found == null
                        || !(words.at(next).denies() || words.at(next).hedges());
            }
            if (keyWords.contains(part.word())) {
                (found == null ? clausesLacking : clausesSaid).set(part.clause());
            }
            if (found == null) {
                continue;
            }
            next = found.next();
            matched++;
            if (part.slot() == null) {
                keys += keyWords.contains(part.word()) ? 1 : 0;
            } else if (part.slot().isSubject()) {
                definite &= subject.isEmpty() || subject.equals(found.text());
                subject = found.text();
            } else {
                definite &= value.isEmpty() || value.equals(found.text());
                value = found.text();
                boolean goesOn = index + 1 < parts.size() && read(parts.get(index + 1), words, next) != null;
                definite &= (goesOn || !isFollowedByAnother(part, words, next))
                        && !(words.at(next - 1).isNumber() && matched > 1 && words.followsAnyOf("<>~", next - 1));
            }
        }
        return keys == 0
                ? Optional.empty()
                : Optional.of(new Match(
                        this,
                        new Statement(kind, subject, value),
                        first,
                        next,
                        matched,
                        2 * keys > keyWords.size(),
                        clausesSaid.intersects(clausesLacking),
                        definite && hasValue != value.isEmpty()));
    }

    private boolean couldBeginWith(Word word) {
        return word.isLetter() || word.isNumber() || !Collections.disjoint(ownWords, word.meanings());
    }

    /** Only a word that means nothing in the game, and has more on its line. */
    private static boolean canPassOver(Words words, int index) {
        return index < words.count()
                && !words.startsLine(index + 1)
                && !words.at(index).isNumber()
                && !words.isCell(index)
                && Word.SMALL.containsAll(words.at(index).meanings());
    }

    /** As in "distance 1 or 2". */
    private boolean isFollowedByAnother(Part part, Words words, int next) {
        return !words.startsClause(next)
                && (read(part, words, next) != null
                        || (words.at(next).hedges() && read(part, words, next + 1) != null));
    }

    private @Nullable Value read(Part part, Words words, int index) {
        if (index >= words.count()) {
            return null;
        }
        Word word = words.at(index);
        if (part.slot() == null) {
            return word.meanings().contains(part.word()) ? new Value("", index + 1) : null;
        }
        return switch (part.slot()) {
            case CELL ->
                words.isCell(index)
                        ? new Value(word.folded() + words.at(index + 1).folded(), index + 2)
                        : null;
            case SHIP -> word.meanings().isEmpty() ? null : ship(words, index);
            default -> word.isNumber() ? new Value(word.folded(), index + 1) : null;
        };
    }

    /** The one ship whose name fits best: all of it, run together, or its first words. */
    private @Nullable Value ship(Words words, int index) {
        List<Value> fitting = new ArrayList<>();
        ships.forEach((ship, name) -> {
            int taken = 0;
            while (taken < name.size()
                    && index + taken < words.count()
                    && words.at(index + taken).meanings().contains(name.get(taken))) {
                taken++;
            }
            if (taken > 0 || words.at(index).meanings().contains(String.join("", name))) {
                fitting.add(new Value(ship, index + Math.max(1, taken)));
            }
        });
        int furthest = fitting.stream().mapToInt(Value::next).max().orElse(0);
        fitting.removeIf(one -> one.next() < furthest);
        return fitting.size() == 1 ? fitting.get(0) : null;
    }

    private static List<String> folded(String text) {
        return Vocabulary.wordsOf(text).stream().map(Vocabulary::fold).toList();
    }
}
