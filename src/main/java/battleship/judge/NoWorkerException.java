package battleship.judge;

import java.io.IOException;

/** There is no worker to do the work, and none came in time. */
public final class NoWorkerException extends IOException {

    public NoWorkerException(String message) {
        super(message);
    }
}
