package battleship.format;

import battleship.text.Note;
import battleship.text.Words;
import java.io.IOException;

/** A case that cannot be played any further, with what is wrong and what was expected. */
public final class BadInput extends Exception {

    private final Note note;

    public BadInput(int line, String message) {
        super(message, null, false, false);
        this.note = new Note(line, message);
    }

    public static BadInput unreadable(IOException cause) {
        return new BadInput(0, "cannot be read: " + Words.reason(cause));
    }

    public Note note() {
        return note;
    }
}
