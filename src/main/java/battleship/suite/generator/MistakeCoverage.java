package battleship.suite.generator;

import battleship.game.format.CaseGenerator;
import battleship.game.format.Format;
import battleship.game.format.GameRecord;
import battleship.game.mistakes.Mistake;
import battleship.game.wording.Language;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Which known mistakes a suite of one format would let through. Safe for several threads. */
public final class MistakeCoverage {

    /** So many unusual cases are tried before a mistake counts as one that no case of this exercise shows. */
    private static final int TRIES = 100;

    private final Format format;
    private final Set<Mistake.Variant> uncaught = ConcurrentHashMap.newKeySet();

    /** The known mistakes that can show in the exercise, and those of them that pass every case in at least one of the ways they are written. */
    public record Tally(List<Mistake> known, List<Mistake> missed) {}

    public MistakeCoverage(Format format) {
        this.format = format;
        format.mistakes().forEach(mistake -> uncaught.addAll(mistake.variants()));
    }

    /** Returns whether the case catches anything new. */
    public boolean add(GameRecord game) {
        if (uncaught.isEmpty()) {
            return false;
        }
        Optional<String> right = game.answer(List.of(), Language.EN).map(String::stripTrailing);
        return right.isPresent()
                && uncaught.removeIf(variant -> !game.answer(List.of(variant), Language.EN)
                        .map(String::stripTrailing)
                        .equals(right));
    }

    /** Looks for cases that catch what is left, and adds them. */
    List<GameRecord> casesForTheRest(boolean open) {
        CaseGenerator generator = format.generator();
        Random random = new Random(0);
        Iterator<GameRecord> candidates = Stream.concat(
                        format.validator().allowed(generator.builtCases(), open).stream()
                                .map(CaseGenerator.BuiltCase::game),
                        Stream.generate(() -> generator.unusual(random, open)).limit(TRIES))
                .iterator();
        List<GameRecord> found = new ArrayList<>();
        while (!uncaught.isEmpty() && candidates.hasNext()) {
            GameRecord game = candidates.next();
            if (add(game)) {
                found.add(game);
            }
        }
        return found;
    }

    /** Leaves out what no case could catch, such as a misread column 10 on a board of eight. */
    public Tally tally() {
        MistakeCoverage atBest = new MistakeCoverage(format);
        atBest.uncaught.retainAll(uncaught);
        atBest.casesForTheRest(true);
        List<Mistake> known = format.mistakes().stream()
                .filter(mistake -> !atBest.uncaught.containsAll(mistake.variants()))
                .toList();
        return new Tally(
                known,
                known.stream()
                        .filter(mistake -> mistake.variants().stream()
                                .anyMatch(variant -> uncaught.contains(variant) && !atBest.uncaught.contains(variant)))
                        .toList());
    }
}
