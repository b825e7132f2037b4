package battleship.reading;

import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.reading.Alignment.Fit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An output read back into its game.
 *
 * @param answer what it should state
 * @param claims what it does state, in order
 */
public record Reading(String text, List<AnswerLine> answer, List<Claim> claims, Alignment alignment) {
    /** A line that says something and asks for nothing. */
    private static final Pattern TELLING_LINE =
            Pattern.compile("(?m)^[^\\p{L}\\p{N}\\n\\r]*+[\\p{L}\\p{N}].*+(?<![:>?]|[:>?] )$");

    private static final Pattern PUNCTUATION = Pattern.compile("[ \\t]*+[.!?,:;]++");

    public static Reading of(GameRecord game, String text) {
        List<AnswerLine> answer = game.lines();
        long due = answer.stream()
                .filter(line -> line.statement().kind().isAnswer())
                .count();
        Reading plain = aligned(
                text,
                answer,
                OutputReader.of(game.format()).read(text, game.setup().size(), due));
        return plain.alignment.pairs().stream().anyMatch(pair -> pair.fit() == Fit.MISSING)
                ? aligned(text, answer, plain.withUnreadableLines())
                : plain;
    }

    /** Whether two lines plainly state different answers, or one states an answer and the other is not there. */
    public static boolean contradict(Format format, Optional<String> line, Optional<String> other) {
        List<Optional<Statement>> stated = Stream.of(line, other)
                .flatMap(Optional::stream)
                .map(text -> onlyAnswerIn(format, text))
                .toList();
        return stated.stream().allMatch(Optional::isPresent)
                && (stated.size() == 1
                        || Alignment.fit(
                                        stated.get(0).orElseThrow(),
                                        stated.get(1).orElseThrow())
                                == Fit.WRONG);
    }

    private static Optional<Statement> onlyAnswerIn(Format format, String line) {
        List<Claim> claims = OutputReader.of(format).read(line, Integer.MAX_VALUE, 1);
        return claims.stream()
                .map(Claim::statement)
                .filter(one -> claims.size() == 1 && one.kind().isAnswer() && one.kind() != Kind.UNREADABLE)
                .findFirst();
    }

    public List<Statement> statements() {
        return claims.stream().map(Claim::statement).toList();
    }

    /** Whether both state the same outcomes, all of which can be read. */
    public boolean agreesWith(Reading key) {
        return key.alignment.pairs().stream().noneMatch(pair -> pair.fit() == Fit.UNREADABLE)
                && Alignment.of(
                                key.claims.stream()
                                        .map(claim -> new AnswerLine(0, claim.statement()))
                                        .toList(),
                                statements())
                        .isRight();
    }

    /** A claim as it was printed, with the punctuation after it. */
    public String textOf(Claim claim) {
        Matcher rest = PUNCTUATION.matcher(text).region(claim.end(), text.length());
        return text.substring(claim.start(), rest.lookingAt() ? rest.end() : claim.end());
    }

    private static Reading aligned(String text, List<AnswerLine> answer, List<Claim> claims) {
        return new Reading(
                text,
                answer,
                claims,
                Alignment.of(answer, claims.stream().map(Claim::statement).toList()));
    }

    /** Where answers are missing and as many other lines stand in their place, they are not missing but cannot be read. */
    private List<Claim> withUnreadableLines() {
        List<Claim> all = new ArrayList<>(claims);
        // A program that words one miss rightly words them all so.
        Set<Kind> known = EnumSet.of(Kind.ROW);
        claims.forEach(claim -> known.add(claim.kind()));
        int missing = 0;
        for (Alignment.Pair pair : alignment.pairs()) {
            if (pair.said() != Alignment.NONE) {
                all.addAll(linesBefore(pair.said(), missing));
                missing = 0;
            } else if (!known.contains(answer.get(pair.line()).statement().kind())) {
                missing++;
            }
        }
        all.addAll(linesBefore(claims.size(), missing));
        all.sort(Comparator.comparingInt(Claim::start));
        return all;
    }

    private List<Claim> linesBefore(int claim, int count) {
        if (count == 0) {
            return List.of();
        }
        int start = claim == 0 ? 0 : claims.get(claim - 1).end();
        int end = claim == claims.size() ? text.length() : claims.get(claim).start();
        List<Claim> lines = TELLING_LINE
                .matcher(text)
                .region(start, end)
                .useAnchoringBounds(false)
                .results()
                .map(line ->
                        new Claim(Statement.of(Kind.UNREADABLE, line.group()), Language.EN, line.start(), line.end()))
                .toList();
        if (lines.size() < count) {
            return List.of();
        }
        // A greeting comes before the answers, and a farewell after them.
        return claim == claims.size() && claim > 0
                ? lines.subList(0, count)
                : lines.subList(lines.size() - count, lines.size());
    }
}
