package battleship.reading;

import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.reading.Alignment.Fit;
import java.util.List;
import java.util.Optional;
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
    private static final Pattern PUNCTUATION = Pattern.compile("[ \\t]*+[.!?,:;]++");

    public static Reading of(GameRecord game, String text) {
        List<AnswerLine> answer = game.lines();
        long due = AnswerLine.answersIn(answer);
        List<Claim> read = OutputReader.of(game.format()).read(text, due);
        List<Claim> claims = new UnreadableLines(game.format(), text, read, answer).added();
        return new Reading(
                text,
                answer,
                claims,
                Alignment.of(answer, claims.stream().map(Claim::statement).toList()));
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
        List<Claim> claims = OutputReader.of(format).read(line, 1);
        return claims.stream()
                .map(Claim::statement)
                .filter(one -> claims.size() == 1 && one.kind().isAnswer() && one.kind() != Kind.UNREADABLE)
                .findFirst();
    }

    /** Negative if it has answers too many. */
    public long answersLacking() {
        return AnswerLine.answersIn(answer) - Claim.answersIn(claims);
    }

    /** The whole lines among the answers that say something, but were taken for none. */
    public List<Claim> extraLines() {
        return UnreadableLines.between(claims, text);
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
}
