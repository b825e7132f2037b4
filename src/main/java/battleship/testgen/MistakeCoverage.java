package battleship.testgen;

import battleship.format.Format;
import battleship.format.GameRecord;
import battleship.format.Language;
import battleship.format.Mistake;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Which known mistakes a suite of one format would let through. Safe for several threads. */
public final class MistakeCoverage {

    private final Format format;
    private final Set<Mistake.Variant> uncaught = ConcurrentHashMap.newKeySet();

    public MistakeCoverage(Format format) {
        this.format = format;
        format.mistakes().forEach(mistake -> uncaught.addAll(mistake.variants()));
    }

    public void add(GameRecord game) {
        if (uncaught.isEmpty()) {
            return;
        }
        Optional<String> right = game.answer(List.of(), Language.EN).map(String::stripTrailing);
        if (right.isPresent()) {
            uncaught.removeIf(variant -> !game.answer(List.of(variant), Language.EN)
                    .map(String::stripTrailing)
                    .equals(right));
        }
    }

    /** The mistakes that pass every case in at least one of the ways they are written. */
    public List<Mistake> missed() {
        return format.mistakes().stream()
                .filter(mistake -> mistake.variants().stream().anyMatch(uncaught::contains))
                .toList();
    }
}
