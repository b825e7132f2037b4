package battleship.reading;

import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where answers are lacking and other lines stand among those that were read, the answers are not missing but in words of
 * the program's own: "Splash!", or 1 and 0 for True and False. Such lines keep the others in their places. Lines that would
 * put the others out of step are extra text. Neither is ever right, so the answers due may be used to tell the two apart.
 */
record UnreadableLines(Format format, String text, List<Claim> claims, List<AnswerLine> answer) {
    /** A line that says something and asks for nothing. */
    private static final Pattern TELLING_LINE =
            Pattern.compile("(?m)^[^\\p{L}\\p{N}\\n\\r]*+[\\p{L}\\p{N}].*+(?<![:>?]|[:>?] )$");

    private static final int MOST_SHAPES = 8;
    private static final int MOST_CHOICES = 8;

    /** The claims, with those lines among them. */
    List<Claim> added() {
        List<Statement> due = answer.stream()
                .map(AnswerLine::statement)
                .filter(UnreadableLines::isInSequence)
                .toList();
        Set<Kind> neverSaid = EnumSet.noneOf(Kind.class);
        due.forEach(statement -> neverSaid.add(statement.kind()));
        claims.forEach(claim -> neverSaid.remove(claim.kind()));
        long lacking = AnswerLine.answersIn(answer) - Claim.answersIn(claims);
        long lackingWithEnd = lacking + (neverSaid.contains(Kind.END) ? 1 : 0);
        long unsaid = Math.max(
                lackingWithEnd,
                due.stream().filter(one -> neverSaid.contains(one.kind())).count());
        List<Claim> lines = unsaid > 0 ? between(claims, text) : List.of();
        if (lines.isEmpty()) {
            return claims;
        }
        EditDistance distance = new EditDistance(due, neverSaid);
        IntSummaryStatistics read = claims.stream()
                .filter(claim -> isInSequence(claim.statement()))
                .mapToInt(Claim::start)
                .summaryStatistics();
        long room = unsaid + (endsOnARepeat(lines, read.getMax()) ? 1 : 0);
        List<List<Claim>> shapes = byShape(lines, read.getMin());
        Predicate<List<Claim>> mayGreet = alike -> alike.size() == 1
                && (alike.get(0).start() < read.getMin() || alike.get(0).start() > read.getMax());
        List<List<Claim>> greetings = shapes.stream().filter(mayGreet).toList();
        List<List<Claim>> inner = shapes.stream().filter(mayGreet.negate()).toList();
        IntPredicate completes = count -> count == lacking || count == lackingWithEnd;
        Comparator<List<Claim>> likeliestFirst = Comparator.comparingInt(some -> distanceWith(some, distance));
        // A line that recurs just often enough is an answer even if the rest then fit badly, as wrong logic does.
        List<Claim> surer = choices(shapes)
                .filter(some -> some.stream().anyMatch(alike -> alike.size() > 1))
                .filter(some ->
                        completes.test(some.stream().mapToInt(List::size).sum()))
                .limit(MOST_CHOICES)
                .map(some -> flat(some.stream().filter(mayGreet.negate())))
                .min(likeliestFirst)
                .orElseGet(() -> taken(List.of(), inner, room, distance));
        // A greeting, a farewell or lines of very many shapes count only if they leave no answer lacking.
        Stream<List<Claim>> fuller =
                Stream.of(taken(surer, greetings, room, distance), lines).filter(some -> completes.test(some.size()));
        return merged(
                claims,
                Stream.concat(Stream.of(surer), fuller).min(likeliestFirst).orElseThrow());
    }

    /** A loop that misses the end of the input answers the last shot twice. */
    private static boolean endsOnARepeat(List<Claim> lines, int lastRead) {
        List<Claim> lastTwo = lines.subList(Math.max(0, lines.size() - 2), lines.size());
        return lastTwo.size() == 2
                && lastTwo.get(0).start() > lastRead
                && lastTwo.get(0).statement().equals(lastTwo.get(1).statement());
    }

    /** Every choice from among the commonest shapes. */
    private static Stream<List<List<Claim>>> choices(List<List<Claim>> shapes) {
        int count = Math.min(shapes.size(), MOST_SHAPES);
        return IntStream.range(1, 1 << count)
                .mapToObj(bits -> BitSet.valueOf(new long[] {bits}).stream()
                        .mapToObj(shapes::get)
                        .toList());
    }

    private static List<Claim> flat(Stream<List<Claim>> shapes) {
        return shapes.flatMap(List::stream).toList();
    }

    /** Adds the lines of one shape after another, for as long as that brings the output nearer to the answers due. */
    private List<Claim> taken(List<Claim> first, List<List<Claim>> shapes, long room, EditDistance distance) {
        List<List<Claim>> left = new ArrayList<>(shapes.subList(0, Math.min(shapes.size(), MOST_SHAPES)));
        List<Claim> taken = first;
        while (!left.isEmpty()) {
            List<Claim> best = List.of();
            int least = distanceWith(taken, distance);
            for (List<Claim> alike : left) {
                int with = taken.size() + alike.size() > room ? least : distanceWith(merged(taken, alike), distance);
                if (with < least) {
                    least = with;
                    best = alike;
                }
            }
            if (!left.remove(best)) {
                break;
            }
            taken = merged(taken, best);
        }
        return taken;
    }

    /** The commonest first, and of those that come once, the likeliest greeting last. */
    private List<List<Claim>> byShape(List<Claim> lines, int firstRead) {
        List<Claim> greeting = lines.get(0).start() < firstRead ? lines.subList(0, 1) : List.of();
        return lines.stream()
                .collect(Collectors.groupingBy(this::shapeOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.<List<Claim>>comparingInt(alike -> -alike.size())
                        .thenComparing(greeting::equals))
                .toList();
    }

    private int distanceWith(List<Claim> lines, EditDistance distance) {
        return distance.to(merged(claims, lines).stream()
                .map(Claim::statement)
                .filter(UnreadableLines::isInSequence)
                .toList());
    }

    private static boolean isInSequence(Statement statement) {
        return statement.kind().isAnswer() || statement.kind() == Kind.END;
    }

    private static List<Claim> merged(List<Claim> some, List<Claim> others) {
        return Stream.concat(some.stream(), others.stream())
                .sorted(Comparator.comparingInt(Claim::start))
                .toList();
    }

    private String shapeOf(Claim line) {
        return Vocabulary.shapeOf(
                line.statement().value(), format.wording(Language.EN).ships());
    }

    /** The whole lines between the claims, from the last prompt or the drawing on. */
    static List<Claim> between(List<Claim> claims, String text) {
        List<Claim> lines = new ArrayList<>();
        for (int i = 0; i <= claims.size(); i++) {
            if (i < claims.size()
                    && !claims.get(i).kind().isAnswer()
                    && claims.get(i).kind() != Kind.END) {
                lines.clear();
                continue;
            }
            TELLING_LINE
                    .matcher(text)
                    .region(
                            i == 0 ? 0 : claims.get(i - 1).end(),
                            i == claims.size() ? text.length() : claims.get(i).start())
                    .useAnchoringBounds(false)
                    .results()
                    .forEach(line -> lines.add(new Claim(
                            Statement.of(Kind.UNREADABLE, line.group()), Language.EN, line.start(), line.end())));
        }
        return lines;
    }
}
