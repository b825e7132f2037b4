package battleship.game.format.registry;

import battleship.game.format.Exercise;
import battleship.game.format.Format;
import battleship.game.format.duel.Duel;
import battleship.game.format.solo.Solo;
import battleship.game.format.sonar.Sonar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Every format that the referee knows. */
public final class Formats {

    public static final List<Format> ALL = List.of(new Solo(), new Sonar(), new Duel());

    private static final Map<Exercise, Format> VARIANTS = new ConcurrentHashMap<>();

    private Formats() {}

    public static Optional<Format> named(String name) {
        return ALL.stream()
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Equal exercises get the same format, so formats are compared as objects. */
    public static Format of(Exercise exercise) {
        Format standard = named(exercise.basedOn()).orElseThrow();
        return standard.exercise().equals(exercise) ? standard : VARIANTS.computeIfAbsent(exercise, standard::with);
    }
}
