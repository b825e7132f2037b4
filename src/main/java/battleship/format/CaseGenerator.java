package battleship.format;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;


/** What a test author needs to know of a format. */
public interface CaseGenerator {

    /** A case and what it tests. */
    record Sample(String name, GameRecord play) {}

    /** Holds a case to the judge's statement. */
    List<Violation> inspect(GameRecord play);

    /** Whether reading can go on past a bad field, after this many moves, without losing its place. */
    default boolean recoversAfter(int moves) {
        return false;
    }

    /** Cases built on the boundaries of the rules, the same every time. Open ones are among them. */
    List<Sample> samples();

    /** A random case that breaches nothing, and is open only if that is allowed. */
    GameRecord random(Random dice, boolean mayBeOpen);

    /** A usual game up to its first shot: random legal fleets on the classic {@link Grid}. */
    GameRecord opening(Random dice);

    /** Cases that are simpler than this one in some way other than by lacking moves. They need not be valid. */
    default Stream<GameRecord> simplerThan(GameRecord play) {
        return Stream.empty();
    }

    default boolean allows(GameRecord play, boolean mayBeOpen) {
        return inspect(play).stream().allMatch(finding -> finding.open() && mayBeOpen);
    }
}
