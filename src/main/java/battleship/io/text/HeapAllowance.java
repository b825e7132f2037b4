package battleship.io.text;

import battleship.io.error.Invocation;
import battleship.io.error.MachineException;
import battleship.io.message.Messages;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.IOFunction;

/** Lets only so many outputs into the heap at once as fit, so that the heap needed does not grow with the jobs. */
public final class HeapAllowance {
    /** An output is decoded and split into lines as it is judged. */
    private static final int TO_COMPARE = 8;

    /** Each of its words and claims is an object while it is read back into its game. */
    public static final int TO_READ = 64;

    private static final int KIBIBYTES =
            (int) Math.min(Integer.MAX_VALUE, (Runtime.getRuntime().maxMemory() >> 10) * 2 / 3);
    private static final Semaphore FREE = new Semaphore(KIBIBYTES, true);

    private HeapAllowance() {}

    public static boolean hasRoom(long bytes) {
        return bytes >> 10 <= KIBIBYTES;
    }

    public static <T> T load(Bytes output, IOFunction<byte[], T> work) throws IOException {
        return load(output, output.size() * TO_COMPARE, work);
    }

    /** Waits for so many bytes of room, and does the work on the output. */
    public static <T> T load(Bytes output, long room, IOFunction<byte[], T> work) throws IOException {
        long needed = room >> 10;
        if (needed > KIBIBYTES) {
            throw new MachineException("its output of " + Messages.number(output.size())
                    + " bytes is too large to compare in this heap;" + " give Java more, for example with "
                    + Invocation.withOption("-Xmx" + (needed * 2 / (1 << 20) + 1) + "g"));
        }
        FREE.acquireUninterruptibly((int) needed);
        try {
            return work.apply(output.readAll());
        } finally {
            FREE.release((int) needed);
        }
    }
}
