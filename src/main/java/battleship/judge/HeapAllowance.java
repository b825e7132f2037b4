package battleship.judge;

import battleship.io.Bytes;
import battleship.io.MachineException;
import battleship.io.Messages;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.IOFunction;

/** Lets only so many outputs into the heap at once as fit, so that the heap needed does not grow with the jobs. */
final class HeapAllowance {
    /** An output is decoded and split into lines as it is judged. */
    private static final int COPIES = 8;

    private static final int KIBIBYTES =
            (int) Math.min(Integer.MAX_VALUE, (Runtime.getRuntime().maxMemory() >> 10) * 2 / 3);
    private static final Semaphore FREE = new Semaphore(KIBIBYTES, true);

    private HeapAllowance() {}

    /** Waits for room, and does the work on the output. */
    static <T> T load(Bytes output, IOFunction<byte[], T> work) throws IOException {
        long needed = (output.size() >> 10) * COPIES;
        if (needed > KIBIBYTES) {
            throw new MachineException(
                    "its output of " + Messages.number(output.size()) + " bytes is too large to compare in this heap;"
                            + " give Java more, for example with JAVA_OPTS=-Xmx" + (needed * 2 / (1 << 20) + 1) + "g");
        }
        FREE.acquireUninterruptibly((int) needed);
        try {
            return work.apply(output.readAll());
        } finally {
            FREE.release((int) needed);
        }
    }
}
