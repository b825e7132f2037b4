package battleship.tournament.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.program.process.Connection;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Takes a bot's output a line at a time. It holds little, however much the bot prints. */
final class LineBuffer {
    /** A longer line is no answer, and is cut here. */
    private static final int LONGEST_LINE = 256;

    private final Connection connection;
    private final byte[] piece = new byte[1 << 10];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int next;
    private int end;
    private long taken;

    LineBuffer(Connection connection) {
        this.connection = connection;
    }

    /** Null if the output ends first. */
    @Nullable
    String nextLine() {
        while (line.size() < LONGEST_LINE) {
            if (next >= end) {
                next = 0;
                end = connection.read(piece);
                if (end < 0) {
                    return null;
                }
            }
            taken++;
            if (piece[next++] == '\n') {
                break;
            }
            line.write(piece[next - 1]);
        }
        String whole = unendedLine();
        line.reset();
        return whole;
    }

    String unendedLine() {
        return line.toString(UTF_8);
    }

    /** The bytes that have been taken so far. */
    long taken() {
        return taken;
    }
}
