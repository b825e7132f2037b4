package battleship.reading;

import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
        long room = Math.max(
                lackingWithEnd,
                due.stream().filter(one -> neverSaid.contains(one.kind())).count());
        List<Claim> lines = room > 0 ? lines() : List.of();
        if (lines.isEmpty()) {
            return claims;
        }
        EditDistance distance = new EditDistance(due, neverSaid);
        IntSummaryStatistics read = claims.stream()
                .filter(claim -> isInSequence(claim.statement()))
                .mapToInt(Claim::start)
                .summaryStatistics();
        Map<Boolean, List<List<Claim>>> mayGreet = byShape(lines)
                .collect(Collectors.partitioningBy(alike -> alike.size() == 1
                        && (alike.get(0).start() < read.getMin() || alike.get(0).start() > read.getMax())));
        List<Claim> surer = taken(List.of(), mayGreet.getOrDefault(false, List.of()), room, distance);
        // What may be a greeting or a farewell counts only if it leaves no answer lacking.
        List<Claim> likeliest = Stream.concat(
                        Stream.of(surer),
                        Stream.of(taken(surer, mayGreet.getOrDefault(true, List.of()), room, distance), lines)
                                .filter(some -> some.size() == lacking || some.size() == lackingWithEnd))
                .min(Comparator.comparingInt(some -> distanceWith(some, distance)))
                .orElseThrow();
        return merged(claims, likeliest);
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

    /** The commonest first. The output's first and last lines come last, as they are the likeliest to be no answers. */
    private Stream<List<Claim>> byShape(List<Claim> lines) {
        Claim first = lines.get(0);
        Claim last = lines.get(lines.size() - 1);
        return lines.stream()
                .collect(Collectors.groupingBy(this::shapeOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.<List<Claim>>comparingInt(alike -> -alike.size())
                        .thenComparing(alike -> alike.contains(last))
                        .thenComparing(alike -> alike.contains(first)));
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
    private List<Claim> lines() {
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
