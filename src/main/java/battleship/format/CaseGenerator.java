package battleship.format;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Makes the cases of one format. */
public interface CaseGenerator {

    /** A case and what it tests. */
    record BuiltCase(String name, GameRecord game) {}

    /** Cases built on the boundaries of the rules, the same every time. Open ones are among them. */
    List<BuiltCase> builtCases();

    /** A random case that is valid, and is open only if that is allowed. */
    GameRecord random(Random random, boolean mayBeOpen);

    /** A usual game up to its first shot: random legal fleets on the classic {@link Grid}. */
    GameRecord opening(Random random);

    /** Cases that are simpler than this one in some way other than by lacking moves. They need not be valid. */
    default Stream<GameRecord> simplerThan(GameRecord game) {
        return Stream.empty();
    }
}
