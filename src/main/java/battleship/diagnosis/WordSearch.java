package battleship.diagnosis;

import battleship.diagnosis.OwnWords.Meaning;
import battleship.format.Statement;
import battleship.format.Statement.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Learns a program's own words from where they stand in all its cases. A shape that stands wherever one kind of answer is due, in
 * outputs that then have every answer, is its wording for that answer. This needs no vocabulary, so it serves any language.
 */
record WordSearch(List<ReadRun> failed) {
    private static final double HALF = 0.5;
    private static final double NEARLY_ALL = 0.9;

    // In less than either, a stray line may stand in for a missing answer by chance.
    private static final int FEWEST_OUTPUTS = 3;
    private static final int FEWEST_LINES = 10;

    static OwnWords learn(List<ReadRun> runs) {
        WordSearch search =
                new WordSearch(runs.stream().filter(read -> !read.run.passed).toList());
        Map<String, Meaning> meanings = Map.of();
        if (search.pairings(meanings).stream().anyMatch(Pairing::lacksOutcomes)) {
            for (var more = search.withBest(meanings); more.size() > meanings.size(); more = search.withBest(more)) {
                meanings = more;
            }
        }
        return OwnWords.of(search.withBlanks(search.proved(meanings)), runs);
    }

    /** Adds the meaning under which the most answers stand where their kind is due, if any makes them more. */
    private Map<String, Meaning> withBest(Map<String, Meaning> meanings) {
        List<Pairing> before = pairings(meanings);
        Set<Kind> worded = Pairing.kindsStatedIn(before);
        List<Kind> kinds = failed.stream()
                .flatMap(read -> read.run.due.stream())
                .map(line -> line.statement().kind())
                .filter(Pairing::followsTheDrawing)
                .distinct()
                .sorted()
                .toList();
        Map<String, Meaning> best = meanings;
        long most = fitting(before);
        for (Shape shape : ReadRun.commonestShapes(failed).values()) {
            for (Kind kind : meanings.containsKey(shape.pattern()) ? List.<Kind>of() : kinds) {
                Map<String, Meaning> more = new LinkedHashMap<>(meanings);
                more.put(
                        shape.pattern(),
                        new Meaning(kind, shape.cells().isEmpty() ? OwnWords.NO_BLANK : 0, OwnWords.NO_BLANK));
                List<Pairing> after = pairings(more);
                // A second wording of one answer is likelier to be a stray line, or a fault in the first.
                if (fitting(after) > most && (!worded.contains(kind) || isProved(shape.pattern(), after))) {
                    best = more;
                    most = fitting(after);
                }
            }
        }
        return best;
    }

    private Map<String, Meaning> proved(Map<String, Meaning> meanings) {
        List<Pairing> pairings = pairings(meanings);
        Map<String, Meaning> proved = new LinkedHashMap<>(meanings);
        return proved.keySet().removeIf(shape -> !isProved(shape, pairings)) ? proved(proved) : proved;
    }

    /**
     * Whether, in outputs that have every answer, nearly all of a shape's lines stand where their kind is due, and it is mostly absent
     * where another is. What was blanked out may be what tells two answers apart, so nearly all its values must be seen there.
     */
    private static boolean isProved(String shape, List<Pairing> pairings) {
        List<Pairing> having = Pairing.having(shape, pairings);
        List<Pairing> complete = having.stream().filter(Pairing::isComplete).toList();
        List<List<String>> printed = complete.stream()
                .flatMap(one -> one.read
                        .piecesOf(shape)
                        .mapToObj(piece -> one.read.shapeOf(piece).values()))
                .toList();
        List<Map.Entry<Shape, Statement>> uses = usesOf(shape, complete);
        if (uses.isEmpty()) {
            return false;
        }
        Kind kind = uses.get(0).getValue().kind();
        long othersDue = complete.stream()
                .flatMap(one -> one.pairs.stream())
                .map(pair -> pair.due().kind())
                .filter(due -> due.isAnswer() && due != kind)
                .count();
        Set<List<String>> fitting =
                uses.stream().map(use -> use.getKey().values()).collect(Collectors.toSet());
        return Pairing.areOften(having, Pairing::isComplete)
                && (complete.size() >= FEWEST_OUTPUTS || uses.size() >= FEWEST_LINES)
                && uses.size() >= NEARLY_ALL * printed.size()
                && printed.size() - uses.size() <= HALF * othersDue
                && printed.stream().filter(fitting::contains).count() >= NEARLY_ALL * printed.size();
    }

    /** A blank holds the cell or the value if it mostly equals the one that is due. */
    private Map<String, Meaning> withBlanks(Map<String, Meaning> meanings) {
        List<Pairing> pairings = pairings(meanings);
        Map<String, Meaning> whole = new LinkedHashMap<>(meanings);
        whole.replaceAll((shape, meaning) -> {
            List<Map.Entry<Shape, Statement>> uses = usesOf(shape, pairings);
            return new Meaning(
                    meaning.kind(),
                    bestBlank(uses, Shape::cells, Statement::subject),
                    bestBlank(uses, Shape::values, Statement::value));
        });
        return whole;
    }

    private static int bestBlank(
            List<Map.Entry<Shape, Statement>> uses,
            Function<Shape, List<String>> blanks,
            Function<Statement, String> due) {
        return uses.stream()
                .map(use -> blanks.apply(use.getKey()).indexOf(due.apply(use.getValue())))
                .collect(Collectors.groupingBy(index -> index, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(index -> index.getValue() > HALF * uses.size())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(OwnWords.NO_BLANK);
    }

    /** A shape's lines that stand where their kind is due, each with what is due. */
    private static List<Map.Entry<Shape, Statement>> usesOf(String shape, List<Pairing> pairings) {
        return pairings.stream()
                .flatMap(one -> one.pairs.stream()
                        .filter(pair -> pair.isOfDueKind() && one.read.hasShape(pair.piece(), shape))
                        .map(pair -> Map.entry(one.read.shapeOf(pair.piece()), pair.due())))
                .toList();
    }

    private static long fitting(List<Pairing> pairings) {
        return pairings.stream()
                .flatMap(pairing -> pairing.pairs.stream())
                .filter(Pair::isOfDueKind)
                .count();
    }

    /** For the search, every other line is passed over. */
    private List<Pairing> pairings(Map<String, Meaning> meanings) {
        return Pairing.all(failed, new OwnWords(meanings, any -> true));
    }
}
