package battleship.reading;

import battleship.format.Format;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.format.registry.Formats;
import battleship.reading.Candidate.Standing;
import battleship.reading.PhraseMatcher.Match;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Goes once through an output's words, and finds every place that may be a claim. */
final class CandidateScanner {
    /** What follows one of these on its line is a value of something, or the reply to a prompt. */
    private static final String INTRODUCERS = ":=>[{";

    private static final Set<String> DEBUG = Set.of("debug", "dbg");

    /** A line with this many other words is prose. */
    private static final int PROSE = 3;

    private final Format format;
    private final boolean ownWords;
    private final Words words;
    private final List<Match> matches = new ArrayList<>();
    private final List<Candidate> candidates = new ArrayList<>();

    private CandidateScanner(Format format, Words words) {
        this.format = format;
        this.ownWords = Formats.hasOwnWords(format);
        this.words = words;
    }

    static List<Candidate> scan(Format format, List<PhraseMatcher> phrases, Words words) {
        CandidateScanner scanner = new CandidateScanner(format, words);
        scanner.match(phrases);
        scanner.weigh();
        return scanner.candidates;
    }

    private void match(List<PhraseMatcher> phrases) {
        for (int index = 0; index < words.count(); ) {
            Match best = null;
            boolean couldBegin = !words.at(index).meanings().isEmpty()
                    || words.isCell(index)
                    || words.at(index).isNumber();
            for (int i = 0; couldBegin && i < phrases.size(); i++) {
                Match match = phrases.get(i)
                        .at(words, index)
                        .filter(this::isWorthWeighing)
                        .orElse(null);
                best = match == null ? best : better(best, match);
            }
            if (best != null) {
                matches.add(best);
            }
            index = best == null ? index + 1 : best.next();
        }
    }

    private Match better(@Nullable Match best, Match match) {
        if (best == null || score(match) > score(best)) {
            return match;
        }
        boolean rivals = score(match) == score(best)
                && (match.definite() || ownWords)
                && match.statement().kind() != best.statement().kind();
        return rivals ? best.inDoubt() : best;
    }

    /** Part of a phrase counts only if nothing else is in its clause. */
    private boolean isWorthWeighing(Match match) {
        return match.plain()
                || (words.startsClause(match.next())
                        && (words.startsClause(match.first())
                                || (words.at(match.first() - 1).isSmall() && words.startsClause(match.first() - 1))));
    }

    private static int score(Match match) {
        return 4 * match.matched() + (match.plain() ? 2 : 0) + (match.isWhole() ? 1 : 0);
    }

    private void weigh() {
        int number = 0;
        for (int first = 0, next = 0; number < matches.size(); first = next) {
            List<Clause> clauses = new ArrayList<>();
            do {
                if (number < matches.size() && matches.get(number).first() == next) {
                    int to = number + 1 < matches.size()
                            ? matches.get(number + 1).first()
                            : words.count();
                    clauses.add(Clause.around(
                            words,
                            matches.get(number),
                            number == 0 ? 0 : matches.get(number - 1).next(),
                            to));
                    next = matches.get(number++).next();
                } else {
                    next++;
                }
            } while (!words.startsLine(next));
            if (!clauses.isEmpty()) {
                weighLine(first, next, clauses);
            }
        }
    }

    /** Takes the line of these words. */
    private void weighLine(int first, int next, List<Clause> clauses) {
        int matched = clauses.stream()
                .mapToInt(clause -> clause.match().next() - clause.match().first())
                .sum();
        long telling = words.all().subList(first, next).stream()
                .filter(word -> !word.isSmall())
                .count();
        boolean prose = telling - matched >= PROSE;
        boolean answered = clauses.stream()
                .anyMatch(clause -> clause.match().statement().kind().isAnswer() && isDefinite(clause));
        List<Candidate> line = new ArrayList<>();
        boolean introduced = false;
        boolean debug = false;
        int index = first;
        boolean afterPrompt = false;
        for (Clause clause : clauses) {
            for (; index <= clause.match().first(); index++) {
                introduced |= index > first && !afterPrompt && words.followsAnyOf(INTRODUCERS, index);
                debug |= DEBUG.contains(words.at(index).folded());
                afterPrompt = false;
            }
            index = clause.match().next();
            afterPrompt = clause.match().statement().kind() == Kind.PROMPT;
            // "Miss (no hit)" says the same twice.
            if (couldBeClaim(clause) && !(answered && clause.isDenied())) {
                line.add(new Candidate(
                        claim(clause), debug ? Standing.DOUBTFUL : standing(clause, introduced), prose && !introduced));
            }
        }
        endLine(line);
    }

    private boolean couldBeClaim(Clause clause) {
        boolean isAnswer = clause.match().statement().kind().isAnswer();
        return !clause.namesNumber()
                && (isDefinite(clause)
                        || (isAnswer
                                && (clause.match().definite() || clause.isMostlyMatch() || clause.endsSentence())));
    }

    private boolean isDefinite(Clause clause) {
        return clause.match().definite()
                && !(ownWords && mayMeanOtherwise(clause))
                && !clause.isDenied()
                && !clause.isHedged()
                && !clause.isQualified();
    }

    /** Among a teacher's own words we do not know which one denies: "Nicht Treffer" for "Treffer", "Treffer" for "Kein Treffer". */
    private static boolean mayMeanOtherwise(Clause clause) {
        Match match = clause.match();
        return clause.hasForeignWord()
                || (match.breaksClause() && match.statement().kind().isAnswer());
    }

    private Standing standing(Clause clause, boolean introduced) {
        Match match = clause.match();
        if (clause.isLabel()) {
            return match.plain() ? Standing.EMBEDDED : Standing.DOUBTFUL;
        }
        // A sentence of the program's own on the game's outcome, such as "All ships sunk!", is not to be passed over.
        if (!introduced && !isDefinite(clause) && (clause.endsSentence() || clause.isHedged())) {
            return Standing.ALONE;
        }
        if (!match.plain()) {
            return Standing.DOUBTFUL;
        }
        // Only an answer's words are short enough to be some label's value.
        if (words.startsLine(match.first())
                || (clause.isMostlyMatch()
                        && !(introduced && match.statement().kind().isAnswer()))) {
            return Standing.ALONE;
        }
        return isDefinite(clause) && isSpeltExactly(match) ? Standing.EXACT : Standing.EMBEDDED;
    }

    private boolean isSpeltExactly(Match match) {
        String right = format.wording(match.phrase().language()).textOf(match.statement());
        return Vocabulary.wordsOf(right).equals(Vocabulary.wordsOf(textOf(match)));
    }

    /** Answers that stand side by side, as in "Miss (or Hit)", are all taken or all left, so that neither is chosen for the program. */
    private void endLine(List<Candidate> line) {
        for (int i = 1; i < line.size(); i++) {
            join(line, i - 1, i);
        }
        for (int i = line.size() - 1; i > 0; i--) {
            join(line, i - 1, i);
        }
        candidates.addAll(line);
    }

    private void join(List<Candidate> line, int left, int right) {
        Candidate one = line.get(left);
        Candidate other = line.get(right);
        if (one.isAnswer() && other.isAnswer() && !isPrompt(one, other)) {
            Standing surest = Collections.min(List.of(one.standing(), other.standing()));
            line.set(left, one.with(surest));
            line.set(right, other.with(surest));
        }
    }

    /** As in "Cell to hit: Miss". */
    private boolean isPrompt(Candidate one, Candidate reply) {
        return one.standing() == Standing.EMBEDDED
                && (one.claim().kind() == Kind.UNREADABLE
                        || words.text().startsWith(" ", one.claim().start() - 1))
                && one.claim().end() <= reply.claim().start()
                && words.text()
                        .substring(one.claim().end(), reply.claim().start())
                        .matches("(?s).*[:>?].*");
    }

    /** What cannot be read is quoted with its whole clause. */
    private Claim claim(Clause clause) {
        Match match = clause.match();
        boolean definite = isDefinite(clause);
        int start = words.at(definite ? match.first() : clause.first()).start();
        int end = words.at((definite ? match.next() : clause.next()) - 1).end();
        return new Claim(
                definite
                        ? match.statement()
                        : Statement.of(Kind.UNREADABLE, words.text().substring(start, end)),
                match.phrase().language(),
                definite ? match.phrase().startWithMarks(words.text(), start) : start,
                definite ? match.phrase().endWithMarks(words.text(), end) : end);
    }

    private String textOf(Match match) {
        return words.text()
                .substring(
                        words.at(match.first()).start(),
                        words.at(match.next() - 1).end());
    }
}
