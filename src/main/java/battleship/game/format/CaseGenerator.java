package battleship.game.format;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Makes the cases of one format. */
public interface CaseGenerator {

    /** A case and what it tests. */
    record BuiltCase(String name, GameRecord game) {}

    /** Cases built on the boundaries of the rules, the same every time. Open ones are among them, and in a variant some may be invalid. */
    List<BuiltCase> builtCases();

    /** Those of them that matter as a whole, such as the shortest game, and not for the situation of any one move. */
    List<BuiltCase> extremeCases();

    /** A random case that leans to rare situations, as a candidate for a built one. It is valid, and open only if that is allowed. */
    GameRecord unusual(Random random, boolean mayBeOpen);

    /** A short case that shows each answer, for a statement. */
    GameRecord sample();

    /** A random case that is valid, and is open only if that is allowed. */
    GameRecord random(Random random, boolean mayBeOpen);

    /** A usual game up to its first shot: random legal fleets on the exercise's board. */
    GameRecord opening(Random random);

    /** Cases that are simpler than this one in some way other than by lacking moves. They need not be valid. */
    default Stream<GameRecord> simplerThan(GameRecord game) {
        return Stream.empty();
    }
}
