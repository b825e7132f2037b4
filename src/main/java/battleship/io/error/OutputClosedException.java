package battleship.io.error;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Whoever read stdout has had enough, as {@code head} does. That is no error. */
public final class OutputClosedException extends IOException {

    public OutputClosedException(IOException cause) {
        super(cause);
    }

    /** Java gives only the system's message, in the user's language, so compare it with that of a real broken pipe. */
    public static boolean isCauseOf(IOException failure) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException brokenPipe) {
            return Objects.equals(brokenPipe.getMessage(), failure.getMessage());
        }
    }
}
