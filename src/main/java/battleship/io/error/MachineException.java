package battleship.io.error;

import java.io.IOException;

/** This machine or another failed us, as with a full disk or a lost worker. No file of the user's or a student's is to blame. */
public final class MachineException extends IOException {
    public MachineException(String message) {
        super(message);
    }
}
