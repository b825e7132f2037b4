package battleship.format;

import battleship.rules.Setup;
import org.jspecify.annotations.Nullable;

/** The moves of one case, parsed on demand. */
public interface MoveParser {

    Setup setup();

    /** The next move, or null after the last. */
    @Nullable
    Turn next() throws BadInputException;
}
