package battleship.reading;

import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where answers are lacking and other lines stand among those that were read, the answers are not missing but in words of
 * the program's own: "Splash!", or 1 and 0 for True and False. Such lines keep the others in their places.
 */
record UnreadableLines(Format format, String text, List<Claim> claims, List<AnswerLine> answer) {
    /** A line that says something and asks for nothing. */
    private static final Pattern TELLING_LINE =
            Pattern.compile("(?m)^[^\\p{L}\\p{N}\\n\\r]*+[\\p{L}\\p{N}].*+(?<![:>?]|[:>?] )$");

    /** The claims, with those lines among them. */
    List<Claim> added() {
        Set<Kind> neverSaid = EnumSet.noneOf(Kind.class);
        answer.stream()
                .map(line -> line.statement().kind())
                .filter(kind -> kind.isAnswer() || kind == Kind.END)
                .forEach(neverSaid::add);
        claims.forEach(claim -> neverSaid.remove(claim.kind()));
        long read = claims.stream().filter(claim -> claim.kind().isAnswer()).count();
        long lacking = AnswerLine.answersIn(answer) - read;
        if (neverSaid.isEmpty() && lacking <= 0) {
            return claims;
        }
        List<Claim> lines = lines();
        List<Claim> taken = new ArrayList<>(lacking > 0 ? answers(lines, read, lacking) : List.of());
        // A program that has the right words for every answer has others of its own only if the count says so.
        // The count may agree by chance, which shows in the answers that the lines put out of step.
        if (neverSaid.stream().noneMatch(Kind::isAnswer)
                && (taken.size() != lacking || isFarewell(taken) || wrongWith(taken) > wrongWith(List.of()))) {
            taken.clear();
        }
        int end = Stream.concat(claims.stream(), taken.stream())
                .mapToInt(Claim::end)
                .max()
                .orElse(0);
        // The last line of a game comes only once, like a farewell.
        Kind last = answer.get(answer.size() - 1).statement().kind();
        if (neverSaid.contains(last) && lacking - taken.size() == (last == Kind.END ? 0 : 1)) {
            lines.stream()
                    .filter(line -> line.start() >= end)
                    .findFirst()
                    .filter(line -> lines.stream()
                                    .filter(other -> shapeOf(other).equals(shapeOf(line)))
                                    .count()
                            == 1)
                    .ifPresent(taken::add);
        }
        return with(taken);
    }

    private List<Claim> with(List<Claim> lines) {
        return Stream.concat(claims.stream(), lines.stream())
                .sorted(Comparator.comparingInt(Claim::start))
                .toList();
    }

    private long wrongWith(List<Claim> lines) {
        return Alignment.of(answer, with(lines).stream().map(Claim::statement).toList()).pairs().stream()
                .filter(pair -> pair.fit() == Alignment.Fit.WRONG)
                .count();
    }

    /** Not greetings, which come once, nor a prompt or a debug line, which comes with every answer. */
    private List<Claim> answers(List<Claim> lines, long read, long lacking) {
        if (lines.size() == lacking) {
            return lines;
        }

        List<List<Claim>> recurring = lines.stream()
                .collect(Collectors.groupingBy(this::shapeOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(alike -> alike.size() > 1)
                .sorted(Comparator.comparingInt(alike -> -alike.size()))
                .toList();
        int count = recurring.stream().mapToInt(List::size).sum();
        boolean accompanies = count != lacking
                && !recurring.isEmpty()
                && Math.abs(2L * recurring.get(0).size() - count - read) <= 2;
        List<Claim> rest = recurring.stream()
                .skip(accompanies ? 1 : 0)
                .flatMap(List::stream)
                .toList();
        return rest.size() <= lacking ? rest : List.of();
    }

    /** Or a greeting. */
    private boolean isFarewell(List<Claim> lines) {
        return lines.size() == 1
                && (claims.stream()
                                .allMatch(claim -> claim.start() < lines.get(0).start())
                        || claims.stream()
                                .allMatch(claim -> claim.start() > lines.get(0).start()));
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
