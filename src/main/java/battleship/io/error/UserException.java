package battleship.io.error;

import battleship.io.message.Messages;
import java.io.IOException;

/** Something that the user must mend before the command can work. Its message says what, and is all they see. */
public final class UserException extends IOException {

    public UserException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    public static UserException cannotRead(Object file, IOException cause) {
        return new UserException(file + ": cannot be read: " + Messages.reason(cause));
    }

    public static UserException cannotWrite(Object file, IOException cause) {
        return new UserException(file + ": cannot be written: " + Messages.reason(cause));
    }
}
