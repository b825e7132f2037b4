package battleship.grade.diagnosis.pairing;

import battleship.game.wording.Statement;
import battleship.game.wording.Statement.Kind;
import battleship.grade.diagnosis.pairing.OwnWords.Meaning;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Learns a program's own words from where they stand in all its cases. A shape that stands wherever one kind of answer is due, in
 * outputs that then have every answer, is its wording for that answer. This needs no vocabulary, so it serves any language.
 */
public record WordSearch(List<ReadRun> failed) {
    private static final double HALF = 0.5;
    private static final double NEARLY_ALL = 0.9;

    /** A line of some shape, and what is due in its place. */
    private record Use(Shape shape, Statement due) {}

    public static OwnWords learn(List<ReadRun> runs) {
        WordSearch search =
                new WordSearch(runs.stream().filter(read -> !read.run.passed).toList());
        Map<String, Meaning> meanings = Map.of();
        for (var more = search.withBest(meanings); more.size() > meanings.size(); more = search.withBest(more)) {
            meanings = more;
        }
        return OwnWords.of(search.proved(meanings), runs);
    }

    /** Adds the meaning under which the most answers stand where their kind is due, if any makes them more. */
    private Map<String, Meaning> withBest(Map<String, Meaning> meanings) {
        List<Statements> before = Statements.all(failed, meanings);
        Set<Kind> worded = before.stream().flatMap(Statements::kindsSaid).collect(Collectors.toSet());
        List<Kind> kinds = before.stream()
                .filter(one -> !one.hasEveryAnswer())
                .flatMap(one -> IntStream.of(one.answersDue)
                        .mapToObj(line -> one.dueAt(line).kind()))
                .distinct()
                .sorted()
                .toList();
        Map<String, Meaning> best = meanings;
        long most = fitting(before);
        for (String shape : ReadRun.commonestShapes(failed)) {
            for (Kind kind : meanings.containsKey(shape) ? List.<Kind>of() : kinds) {
                Map<String, Meaning> more = new LinkedHashMap<>(meanings);
                more.put(shape, new Meaning(kind, OwnWords.NO_BLANK, OwnWords.NO_BLANK));
                List<Statements> after = Statements.all(failed, more);
                // A second wording of one answer is likelier to be a stray line, or a fault in the first.
                if (fitting(after) > most
                        && (!worded.contains(kind) || proof(shape, kind, after).isPresent())) {
                    best = more;
                    most = fitting(after);
                }
            }
        }
        return best;
    }

    private static long fitting(List<Statements> outputs) {
        return outputs.stream()
                .flatMap(one -> placed(one).stream())
                .filter(Pair::isOfDueKind)
                .count();
    }

    /** The answers whose place is known: all if there are just enough, and otherwise those up to the first of another kind than is due. */
    private static List<Pair> placed(Statements output) {
        List<Pair> pairs = output.inOrder(output.answersDue);
        long fit = pairs.stream().takeWhile(Pair::isOfDueKind).count();
        return output.hasEveryAnswer() ? pairs : pairs.stream().limit(fit + 1).toList();
    }

    /** Without one meaning the outputs have other counts, so the rest must be proved again. */
    private Map<String, Meaning> proved(Map<String, Meaning> meanings) {
        List<Statements> outputs = Statements.all(failed, meanings);
        Map<String, Meaning> proved = new LinkedHashMap<>();
        meanings.forEach(
                (shape, meaning) -> proof(shape, meaning.kind(), outputs).ifPresent(whole -> proved.put(shape, whole)));
        return proved.size() < meanings.size() ? proved(proved) : proved;
    }

    /**
     * The meaning with its blanks, if enough outputs then have every answer, nearly all of a shape's lines stand where their kind is due, and
     * it is mostly absent where another is. What was blanked out may be what tells two answers apart, so nearly all its values must be
     * seen there.
     */
    private static Optional<Meaning> proof(String shape, Kind kind, List<Statements> outputs) {
        List<Statements> complete = OwnWords.completeOutputsWith(shape, outputs);
        List<Use> all = outputs.stream()
                .flatMap(one -> placed(one).stream()
                        .filter(pair -> one.read.hasShape(pair.piece(), shape))
                        .map(pair -> new Use(one.read.shapeOf(pair.piece()), pair.due())))
                .toList();
        List<Use> fitting = all.stream().filter(use -> use.due().kind() == kind).toList();
        Set<List<String>> values =
                fitting.stream().map(use -> use.shape().values()).collect(Collectors.toSet());
        long othersDue = outputs.stream()
                .flatMap(one -> placed(one).stream())
                .filter(pair -> pair.due().kind() != kind)
                .count();
        boolean isProved = !complete.isEmpty()
                && (complete.size() >= OwnWords.FEWEST_OUTPUTS || fitting.size() >= OwnWords.FEWEST_LINES)
                && outputs.stream().noneMatch(one -> isCompleteWithout(shape, one))
                && fitting.size() >= NEARLY_ALL * all.size()
                && all.size() - fitting.size() <= HALF * othersDue
                && all.stream()
                                .filter(use -> values.contains(use.shape().values()))
                                .count()
                        >= NEARLY_ALL * all.size();
        return Optional.of(new Meaning(
                        kind,
                        blankOf(fitting, Shape::cells, Statement::subject),
                        blankOf(fitting, Shape::values, Statement::value)))
                .filter(meaning -> isProved);
    }

    private static boolean isCompleteWithout(String shape, Statements output) {
        long lines = output.read.piecesOf(shape).count();
        return lines > 0 && output.answersSaid.length - lines == output.answersDue.length;
    }

    /** A blank holds the cell or the value if it mostly equals the one that is due. */
    private static int blankOf(List<Use> uses, Function<Shape, List<String>> blanks, Function<Statement, String> due) {
        List<Integer> places = uses.stream()
                .map(use -> blanks.apply(use.shape()).indexOf(due.apply(use.due())))
                .toList();
        return places.stream()
                .distinct()
                .filter(place -> Collections.frequency(places, place) > HALF * uses.size())
                .findFirst()
                .orElse(OwnWords.NO_BLANK);
    }
}
