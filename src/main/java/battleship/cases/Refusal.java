package battleship.cases;

import battleship.text.Words;
import java.io.IOException;

/** Something that the user must mend before the command can work. Its message says what, and is all they see. */
public final class Refusal extends IOException {

    public Refusal(String message) {
        super(message);
    }

    public static Refusal cannotRead(Object file, IOException cause) {
        return new Refusal(file + ": cannot be read: " + Words.reason(cause));
    }

    public static Refusal cannotWrite(Object file, IOException cause) {
        return new Refusal(file + ": cannot be written: " + Words.reason(cause));
    }
}
