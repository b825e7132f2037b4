package battleship.format;

import battleship.io.FileMessage;
import battleship.io.Messages;
import java.io.IOException;

/** A case that cannot be played any further, with what is wrong and what was expected. */
public final class BadInputException extends Exception {

    private final FileMessage problem;

    public BadInputException(int line, String message) {
        super(message, null, false, false);
        this.problem = new FileMessage(line, message);
    }

    public static BadInputException unreadable(IOException cause) {
        return new BadInputException(0, "cannot be read: " + Messages.reason(cause));
    }

    public FileMessage problem() {
        return problem;
    }
}
