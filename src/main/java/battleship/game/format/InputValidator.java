package battleship.game.format;

import battleship.game.rules.Move;
import battleship.game.rules.Setup;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Holds a format's cases to its judge's statement. */
public interface InputValidator {
    /** Goes through the moves once, so a case need not fit the heap. A violation is of the latest move, or of a placement of the fleet. */
    void validate(Setup setup, Iterator<Move> moves, Consumer<Violation> violations);

    default List<Violation> validate(GameRecord game) {
        List<Violation> violations = new ArrayList<>();
        validate(game.setup(), game.moves().iterator(), violations::add);
        return violations;
    }

    default boolean allows(GameRecord game, boolean mayBeOpen) {
        return validate(game).stream().allMatch(violation -> violation.open() && mayBeOpen);
    }

    default List<CaseGenerator.BuiltCase> allowed(List<CaseGenerator.BuiltCase> cases, boolean mayBeOpen) {
        return cases.stream().filter(built -> allows(built.game(), mayBeOpen)).toList();
    }
}
