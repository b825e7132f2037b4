package battleship.format.registry;

import battleship.format.Format;
import battleship.format.duel.Duel;
import battleship.format.solo.Solo;
import battleship.format.sonar.Sonar;
import java.util.List;
import java.util.Optional;

/** Every format that the referee knows. */
public final class Formats {

    public static final List<Format> ALL = List.of(new Solo(), new Sonar(), new Duel());

    private Formats() {}

    public static Optional<Format> named(String name) {
        return ALL.stream()
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
