package battleship.exam;

import java.io.IOException;

/** There is no worker to do the work, and none came in time. */
public final class Deserted extends IOException {

    public Deserted(String message) {
        super(message);
    }
}
