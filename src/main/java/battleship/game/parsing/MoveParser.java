package battleship.game.parsing;

import battleship.game.rules.Setup;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The moves of one case, parsed on demand. */
public interface MoveParser {

    Setup setup();

    /** The next move, or null after the last. */
    @Nullable
    Turn next() throws BadInputException;

    /** What a person is to type next, to follow "Type". Empty if the case takes no more moves. */
    Optional<String> request();
}
