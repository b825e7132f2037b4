package battleship.format;

import java.util.List;

/** Holds a format's cases to its judge's statement. */
public interface InputValidator {
    List<Violation> validate(GameRecord game);

    /** Whether reading can go on past a bad token, after this many moves, without losing its place. */
    default boolean recoversAfter(int moves) {
        return false;
    }

    default boolean allows(GameRecord game, boolean mayBeOpen) {
        return validate(game).stream().allMatch(violation -> violation.open() && mayBeOpen);
    }
}
