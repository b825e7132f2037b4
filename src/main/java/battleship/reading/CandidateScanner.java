package battleship.reading;

import battleship.format.Format;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.reading.Candidate.Standing;
import battleship.reading.PhraseMatcher.Match;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Goes once through an output's words, and finds every place that may be a claim. */
final class CandidateScanner {
    /** What follows one of these on its line is a value of something, or the reply to a prompt. */
    private static final String INTRODUCERS = ":=>[{";

    private static final Set<String> DEBUG = Set.of("debug", "dbg");

    private final Format format;
    private final Words words;
    private final List<Match> matches = new ArrayList<>();
    private final List<Candidate> candidates = new ArrayList<>();

    private CandidateScanner(Format format, Words words) {
        this.format = format;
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
                best = match != null && (best == null || score(match) > score(best)) ? match : best;
            }
            if (best != null) {
                matches.add(best);
            }
            index = best == null ? index + 1 : best.next();
        }
    }

    /** Part of a phrase counts only if nothing else is in its clause. */
    private boolean isWorthWeighing(Match match) {
        return match.plain() || (words.startsClause(match.first()) && words.startsClause(match.next()));
    }

    private static int score(Match match) {
        return 2 * match.matched() + (match.plain() ? 1 : 0);
    }

    private void weigh() {
        List<Candidate> line = new ArrayList<>();
        boolean introduced = false;
        boolean debug = false;
        int afterPrompt = -1;
        int index = 0;
        for (int i = 0; i < matches.size(); i++) {
            Match match = matches.get(i);
            for (; index <= match.first(); index++) {
                if (words.startsLine(index)) {
                    endLine(line);
                    introduced = false;
                    debug = false;
                }
                introduced |= index > 0
                        && index != afterPrompt
                        && !words.startsLine(index)
                        && words.followsAnyOf(INTRODUCERS, index);
                debug |= DEBUG.contains(words.at(index).folded());
            }
            index = match.next();
            afterPrompt = match.statement().kind() == Kind.PROMPT ? index : -1;
            boolean fillsClause = strangersBeside(i) <= match.next() - match.first();
            if (match.definite() || (fillsClause && match.statement().kind().isAnswer())) {
                // Only an answer's words are short enough to be some label's value.
                boolean alone = words.startsLine(match.first())
                        || (fillsClause
                                && !(introduced && match.statement().kind().isAnswer()));
                Standing standing = debug || !match.plain() ? Standing.DOUBTFUL : standing(match, alone);
                line.add(new Candidate(claim(match, match.definite() ? match.next() : endOfClause(i)), standing));
            }
        }
        endLine(line);
    }

    private Standing standing(Match match, boolean hasItsClause) {
        boolean isLabel = match.statement().kind() != Kind.PROMPT && words.followsAnyOf(":=", match.next());
        if (hasItsClause && !isLabel) {
            return Standing.ALONE;
        }
        return match.definite() && !isLabel && isSpeltExactly(match) ? Standing.EXACT : Standing.EMBEDDED;
    }

    private boolean isSpeltExactly(Match match) {
        String right = format.wording(match.phrase().language()).textOf(match.statement());
        return Vocabulary.wordsOf(right).equals(Vocabulary.wordsOf(textOf(match)));
    }

    /** How many words share its clause and belong to no phrase. */
    private int strangersBeside(int number) {
        Match match = matches.get(number);
        int previous = number == 0 ? 0 : matches.get(number - 1).next();
        int first = match.first();
        while (first > previous && !words.startsClause(first)) {
            first--;
        }
        return match.first() - first + endOfClause(number) - match.next();
    }

    private int endOfClause(int number) {
        int following = number + 1 == matches.size()
                ? words.count()
                : matches.get(number + 1).first();
        int next = matches.get(number).next();
        while (next < following && !words.startsClause(next)) {
            next++;
        }
        return next;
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
        line.clear();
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
        int start = one.claim().start();
        return one.standing() == Standing.EMBEDDED
                && start > 0
                && words.text().charAt(start - 1) == ' '
                && words.text()
                        .substring(one.claim().end(), reply.claim().start())
                        .matches("(?s).*[:>?].*");
    }

    private Claim claim(Match match, int next) {
        int start = words.at(match.first()).start();
        int end = words.at(next - 1).end();
        Statement statement = match.definite()
                ? match.statement()
                : Statement.of(Kind.UNREADABLE, words.text().substring(start, end));
        return new Claim(statement, match.phrase().language(), start, end);
    }

    private String textOf(Match match) {
        return words.text()
                .substring(
                        words.at(match.first()).start(),
                        words.at(match.next() - 1).end());
    }
}
