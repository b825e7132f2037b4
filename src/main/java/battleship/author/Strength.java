package battleship.author;

import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Mistake;
import battleship.format.Play;
import battleship.format.Rules;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Which known mistakes a suite of one format would let through. Safe for several threads. */
public final class Strength {

    private final Format format;
    private final Set<Mistake.Variant> uncaught = ConcurrentHashMap.newKeySet();

    public Strength(Format format) {
        this.format = format;
        format.mistakes().forEach(mistake -> uncaught.addAll(mistake.variants()));
    }

    public void add(Play play) {
        if (uncaught.isEmpty() || !play.isSmall()) {
            return;
        }
        Optional<String> right =
                play.answer(new Rules(play.setup()), Language.EN).map(String::stripTrailing);
        if (right.isPresent()) {
            uncaught.removeIf(variant -> !play.answer(variant.rules(play.setup()), Language.EN)
                    .map(String::stripTrailing)
                    .equals(right));
        }
    }

    /** The mistakes that pass every case in at least one of the ways they are written. */
    public List<Mistake> letThrough() {
        return format.mistakes().stream()
                .filter(mistake -> mistake.variants().stream().anyMatch(uncaught::contains))
                .toList();
    }
}
