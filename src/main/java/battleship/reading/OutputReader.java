package battleship.reading;

import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.format.Wording;
import battleship.reading.Candidate.Standing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads one format's outputs. It is told how many answers are due but never what they are, so an output can stand for
 * only one game, and a program gains nothing by hedging. Its time is linear in the output.
 */
final class OutputReader {
    private static final char BLOT = '\uFFFC';
    private static final Map<Format, OutputReader> READERS = new ConcurrentHashMap<>();

    private final Format format;
    private final List<PhraseMatcher> phrases = new ArrayList<>();
    private final Vocabulary vocabulary;
    private final WholeLines wholeLines;
    private final Optional<DrawingScanner> drawings;

    private OutputReader(Format format) {
        this.format = format;
        format.wordings()
                .forEach((language, wording) -> wording.phrases().forEach((kind, phrase) -> {
                    if (!kind.isOfDrawing()) {
                        phrases.add(new PhraseMatcher(kind, phrase, language, wording.ships()));
                    }
                }));
        this.vocabulary =
                new Vocabulary(phrases.stream().flatMap(PhraseMatcher::words).collect(Collectors.toSet()));
        this.wholeLines = new WholeLines(format);
        Wording wording = format.wording(Language.EN);
        this.drawings = wording.phrases().containsKey(Kind.ROW)
                ? Optional.of(new DrawingScanner(wording, format.exercise()))
                : Optional.empty();
    }

    static OutputReader of(Format format) {
        return READERS.computeIfAbsent(format, OutputReader::new);
    }

    /** The claims in the order they are made. Everything between them is extra text. */
    List<Claim> read(String text, long answersDue) {
        List<Claim> claims = read(text, answersDue, true);
        if (Claim.answersIn(claims) >= answersDue) {
            return claims;
        }
        // Two lines may look like one phrase: "Hit" and "Sunk" like "Hit, sunk", "the fleet" and "Sunk" like the end.
        List<Claim> lineByLine = read(text, answersDue, false);
        return Claim.answersIn(lineByLine) == answersDue ? lineByLine : claims;
    }

    private List<Claim> read(String text, long answersDue, boolean wraps) {
        List<Claim> exact = wholeLines.in(text);
        String rest = without(exact, text);
        List<Candidate> scanned = scan(exact, rest, wraps);
        DrawingScanner.Drawing drawn = drawings.map(scanner -> scanner.scan(rest, firstAnswer(scanned, text)))
                .orElse(DrawingScanner.Drawing.NONE);
        List<Claim> drawing = drawn.claims();
        // A drawing's symbols may be words of the game, and its last row may run into the first answer: "..Xa1".
        List<Candidate> candidates =
                drawn.extent().isEmpty() ? scanned : scan(exact, without(drawn.extent(), rest), wraps);
        List<Candidate> placed = withFirstAnswer(inTheirPlaces(candidates, drawing), answersDue);
        Standing least = leastStanding(placed, answersDue);
        Standing leastOfOthers = Collections.max(List.of(least, Standing.EXACT));
        Stream<Claim> taken = placed.stream()
                .filter(one -> one.standing().compareTo(one.isAnswer() ? least : leastOfOthers) <= 0)
                .map(Candidate::claim);
        List<Claim> claims = new ArrayList<>();
        Stream.concat(drawing.stream(), taken)
                .sorted(Comparator.comparingInt(Claim::start))
                .forEach(claim -> {
                    if (claims.isEmpty() || claims.get(claims.size() - 1).end() <= claim.start()) {
                        claims.add(claim);
                    } else if (claim.kind().isAnswer()) {
                        // Two that share their clause must not pass for one.
                        Claim earlier = claims.remove(claims.size() - 1);
                        int end = Math.max(earlier.end(), claim.end());
                        claims.add(new Claim(
                                Statement.of(
                                        Kind.UNREADABLE,
                                        text.substring(earlier.start(), Math.min(end, earlier.start() + 100))),
                                claim.language(),
                                earlier.start(),
                                end));
                    }
                });
        return claims;
    }

    private List<Candidate> scan(List<Claim> exact, String rest, boolean wraps) {
        return Stream.concat(
                        exact.stream().map(claim -> new Candidate(claim, Standing.ALONE, false)),
                        CandidateScanner.scan(format, phrases, new Words(rest, vocabulary.split(rest), wraps)).stream())
                .sorted(Comparator.comparingInt(one -> one.claim().start()))
                .toList();
    }

    /** The text with what has been read blotted out by something that is neither a word nor a space, and ends a line. */
    private static String without(List<Claim> claims, String text) {
        char[] rest = text.toCharArray();
        for (Claim claim : claims) {
            Arrays.fill(rest, claim.start(), claim.end(), BLOT);
            rest[claim.end() - 1] = claim.end() - claim.start() > 1 ? '\n' : BLOT;
        }
        return new String(rest);
    }

    /** A greeting or a prompt without a line end shares the first answer's line, and no other's. */
    private static List<Candidate> withFirstAnswer(List<Candidate> candidates, long answersDue) {
        List<Candidate> answers =
                candidates.stream().filter(Candidate::isAnswer).toList();
        if (answers.isEmpty()
                || answers.get(0).claim().kind() == Kind.UNREADABLE
                || answers.stream()
                                .filter(one -> one.standing() == Standing.ALONE)
                                .count()
                        != answersDue - 1
                || answersDue == 1) {
            return candidates;
        }
        return candidates.stream()
                .map(one -> one.equals(answers.get(0)) ? one.with(Standing.ALONE) : one)
                .toList();
    }

    private static int firstAnswer(List<Candidate> candidates, String text) {
        return candidates.stream()
                .filter(one -> one.claim().statement().namesItsCell())
                .mapToInt(one -> one.claim().start())
                .findFirst()
                .orElse(text.length());
    }

    /** A greeting or a farewell may use the game's words: "Sink the entire fleet!", "You have sunk 5 ships". */
    private static List<Candidate> inTheirPlaces(List<Candidate> candidates, List<Claim> drawing) {
        int opening = Stream.concat(
                        drawing.stream(),
                        candidates.stream().map(Candidate::claim).filter(claim -> claim.kind() == Kind.PROMPT))
                .mapToInt(Claim::start)
                .findFirst()
                .orElse(0);
        IntSummaryStatistics answers = candidates.stream()
                .filter(one -> one.isAnswer() && !one.inProse())
                .mapToInt(one -> one.claim().start())
                .summaryStatistics();
        List<Candidate> placed = new ArrayList<>();
        boolean begun = false;
        boolean over = false;
        for (Candidate one : candidates) {
            Kind kind = one.claim().kind();
            int start = one.claim().start();
            boolean outside = start < opening
                    || (one.inProse() && one.isAnswer() && (start < answers.getMin() || start > answers.getMax()))
                    || (over && kind == Kind.UNREADABLE);
            begun |= one.isAnswer() && start >= opening && (!outside || answers.getCount() == 0);
            if (kind != Kind.END || begun) {
                placed.add(outside ? one.with(Standing.DOUBTFUL) : one);
                over |= kind == Kind.END || kind == Kind.WIN;
            }
        }
        return placed;
    }

    /** Less sure candidates are taken only as far as answers are lacking without them. */
    private static Standing leastStanding(List<Candidate> candidates, long answersDue) {
        Standing least = Standing.ALONE;
        long taken = 0;
        for (Standing standing : Standing.values()) {
            long more = candidates.stream()
                    .filter(one -> one.isAnswer() && one.standing() == standing)
                    .count();
            boolean helps = more > 0 && (taken + more <= answersDue || 2 * taken < answersDue);
            if (!helps && more > 0) {
                break;
            }
            least = helps ? standing : least;
            taken += more;
        }
        return least;
    }
}
