package battleship.diagnosis;

import battleship.format.Statement;
import battleship.format.Statement.Kind;
import battleship.reading.Claim;
import battleship.reading.Reading;
import battleship.reading.Vocabulary;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whether lines in a program's own words are answers or extra text. One output can mislead, so lines that begin alike are
 * held to be what most of them were taken for.
 *
 * @param balances by the lines' shape, how many more were taken for answers than for extra text
 */
record OwnLines(Map<String, Long> balances) {
    static final OwnLines NONE = new OwnLines(Map.of());

    private static final int MOST_SHAPES = 16;

    /** An output's outcomes and its own lines. Each line that may be an answer is among the outcomes, by its shape. */
    record Read(List<Statement> outcomes, OwnLines own) {}

    static Read read(Reading reading, List<String> ships) {
        Function<Claim, String> shapeOf =
                line -> Vocabulary.shapeOf(line.statement().value(), ships);
        List<Claim> stated = reading.claims().stream()
                .filter(claim -> claim.kind().isOutcome())
                .limit(3L * reading.answer().size() + 10)
                .toList();
        Map<String, Long> balances = stated.stream()
                .filter(claim -> claim.kind() == Kind.UNREADABLE)
                .collect(Collectors.groupingBy(shapeOf, HashMap::new, Collectors.counting()));
        List<Map.Entry<String, List<Claim>>> extra =
                reading.extraLines().stream().collect(Collectors.groupingBy(shapeOf)).entrySet().stream()
                        .sorted(Comparator.comparingInt(
                                alike -> -alike.getValue().size()))
                        .limit(MOST_SHAPES)
                        .toList();
        extra.forEach(
                alike -> balances.merge(alike.getKey(), (long) -alike.getValue().size(), Long::sum));
        long lacking = reading.answersLacking();
        List<Statement> outcomes = Stream.concat(
                        stated.stream(),
                        extra.stream()
                                .map(Map.Entry::getValue)
                                .filter(alike -> alike.size() <= lacking)
                                .flatMap(List::stream))
                .sorted(Comparator.comparingInt(Claim::start))
                .map(claim -> claim.kind() == Kind.UNREADABLE
                        ? Statement.of(Kind.UNREADABLE, shapeOf.apply(claim))
                        : claim.statement())
                .toList();
        return new Read(outcomes, new OwnLines(balances));
    }

    static OwnLines sum(Stream<OwnLines> all) {
        return new OwnLines(all.flatMap(one -> one.balances.entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Long::sum)));
    }

    List<Statement> withoutExtraText(List<Statement> outcomes) {
        return outcomes.stream()
                .filter(one -> one.kind() != Kind.UNREADABLE || balances.getOrDefault(one.value(), 0L) >= 0)
                .toList();
    }
}
