package battleship.game.parsing;

import battleship.io.message.FileMessage;
import battleship.io.message.Messages;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A case that cannot be played any further, with what is wrong and what was expected. */
public final class BadInputException extends Exception {

    private final FileMessage problem;
    private final @Nullable String missing;

    public BadInputException(int line, String message) {
        this(line, message, null);
    }

    private BadInputException(int line, String message, @Nullable String missing) {
        super(message, null, false, false);
        this.problem = new FileMessage(line, message);
        this.missing = missing;
    }

    public static BadInputException endsBefore(int line, String missing) {
        return new BadInputException(line, "the input ends here; expected " + missing, missing);
    }

    public static BadInputException unreadable(IOException cause) {
        return new BadInputException(0, "cannot be read: " + Messages.reason(cause));
    }

    public FileMessage problem() {
        return problem;
    }

    /** What should have come next, if all that is wrong is that the input ends. */
    public Optional<String> missing() {
        return Optional.ofNullable(missing);
    }
}
