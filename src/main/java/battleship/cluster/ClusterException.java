package battleship.cluster;

import java.io.IOException;

/** The other side of a cluster never came, or was lost. */
public final class ClusterException extends IOException {
    ClusterException(String message) {
        super(message);
    }
}
