package battleship.reading;

import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.reading.PhraseMatcher.Match;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A match, and the words that share its clause and belong to no phrase.
 *
 * @param first the clause's first word
 * @param next the word after its last
 */
record Clause(Words words, Match match, int first, int next) {
    private static final Set<String> GOVERNING = Set.of("to", "for", "if");

    /** It reaches no further than from the word {@code from} up to the word {@code to}. */
    static Clause around(Words words, Match match, int from, int to) {
        int first = match.first();
        int next = match.next();
        while (first > from && !words.startsClause(first)) {
            first--;
        }
        while (next < to && !words.startsClause(next)) {
            next++;
        }
        return new Clause(words, match, first, next);
    }

    long strangers() {
        return Stream.concat(before(), after()).filter(word -> !word.isSmall()).count();
    }

    /** Whether a word that the exercise does not have stands within the match, or beside it. */
    boolean hasForeignWord() {
        return words.all().subList(Math.max(first, match.first() - 1), Math.min(next, match.next() + 1)).stream()
                .anyMatch(word -> word.meanings().isEmpty() && !word.isNumber() && !word.isLetter());
    }

    boolean isMostlyMatch() {
        return strangers() <= match.next() - match.first();
    }

    boolean isDenied() {
        return before().anyMatch(Word::denies)
                || (!match.isWhole() && (breaksOffInDoubt(match.first() - 1) || breaksOffInDoubt(match.next())));
    }

    /** As in "You have not" above "sunk my carrier". A line that ends in "no" is complete. */
    private boolean breaksOffInDoubt(int index) {
        return index >= 0
                && index + 1 < words.count()
                && (words.at(index).denies() || words.at(index).hedges())
                && !words.at(index).folded().equals("no")
                && !words.at(index).isLetter()
                && words.startsLine(index + 1)
                && words.text()
                        .substring(words.at(index).end(), words.at(index + 1).start())
                        .isBlank();
    }

    boolean isHedged() {
        return lastBefore().filter(Word::hedges).isPresent()
                || (words.text().startsWith("?", words.at(match.next() - 1).end())
                        && !match.phrase().asks());
    }

    /** As in "hits: 3". */
    boolean isLabel() {
        return match.statement().kind() != Kind.PROMPT && words.followsAnyOf(":=", match.next());
    }

    boolean namesNumber() {
        return isLabel()
                && !words.startsLine(match.next())
                && words.at(match.next()).isNumber();
    }

    boolean endsSentence() {
        return match.next() == next && words.followsAnyOf(".!", next);
    }

    /**
     * Whether other words change what a bare answer says: "cell to hit", "Hit nothing". A capital after it begins something
     * new, as where answers and prompts share a line.
     */
    boolean isQualified() {
        Statement statement = match.statement();
        if (!statement.kind().isAnswer() || !statement.value().isEmpty()) {
            return false;
        }
        boolean goesOn = after().anyMatch(word -> !word.isSmall()
                        && !word.isNumber()
                        && !word.isLetter()
                        && !word.folded().equals("ship"))
                && !Character.isUpperCase(
                        words.text().charAt(words.at(match.next()).start()))
                && !words.followsAnyOf(":>", next);
        return goesOn
                || (lastBefore()
                                .filter(word -> GOVERNING.contains(word.folded()))
                                .isPresent()
                        && statement.subject().isEmpty());
    }

    private Optional<Word> lastBefore() {
        return before().filter(word -> !word.isSmall()).reduce((earlier, later) -> later);
    }

    private Stream<Word> before() {
        return words.all().subList(first, match.first()).stream();
    }

    private Stream<Word> after() {
        return words.all().subList(match.next(), next).stream();
    }
}
