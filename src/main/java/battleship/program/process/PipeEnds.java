package battleship.program.process;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Our ends of a program's stdin and stdout, where both are pipes. We hold the program's ends too, so it never gets SIGPIPE, and
 * we see no end of its output before the end of the program.
 */
public final class PipeEnds {
    private static final long NOT_WAITING = Long.MAX_VALUE;
    private static final int FOR_EVER = -1;

    private final Direction stdin;
    private final Direction stdout;
    private final int[] notice;
    private final Runnable closeStdin;
    private volatile boolean over;

    /** The {@code notice} is a pipe that becomes readable when nobody is to wait any longer. */
    PipeEnds(int stdin, int stdout, int[] notice, Runnable closeStdin) {
        this.stdin = new Direction(stdin, Libc.POLLOUT);
        this.stdout = new Direction(stdout, Libc.POLLIN);
        this.notice = notice;
        this.closeStdin = closeStdin;
    }

    public int read(byte[] into) {
        while (true) {
            stdout.await();
            boolean isLast = over;
            long count = Libc.read(stdout.descriptor, into, into.length);
            if (count > 0 || isLast) {
                return count > 0 ? (int) count : -1;
            }
        }
    }

    public boolean write(byte[] bytes, int length) {
        byte[] rest = bytes;
        int left = length;
        while (true) {
            int count = (int) Math.max(0, Libc.write(stdin.descriptor, rest, left));
            if (count == left || over) {
                return count == left;
            }
            rest = Arrays.copyOfRange(rest, count, left);
            left -= count;
            stdin.await();
        }
    }

    public void endInput() {
        closeStdin.run();
    }

    /** Where the kernel refuses, the pipe stays as it is. */
    public void enlargeInput(int bytes) {
        Libc.fcntl(stdin.descriptor, Libc.F_SETPIPE_SZ, bytes);
    }

    /** Whether we wait in vain for output, since none of these processes has the pipe open any more. */
    public boolean isClosedBy(List<ProcessStatus> processes) {
        long now = System.nanoTime();
        Path pipe = Path.of("/proc/self/fd/" + stdout.descriptor);
        return processes.stream().noneMatch(process -> process.mayHaveOpen(pipe)) && stdout.waitBefore(now) > 0;
    }

    /** Ends every wait, now and later. */
    public void endWaiting() {
        over = true;
        Libc.write(notice[1], new byte[1], 1);
    }

    /** The nanoseconds before this moment for which we had been waiting for the program, if we still are. */
    public long waitBefore(long moment) {
        return Math.max(stdin.waitBefore(moment), stdout.waitBefore(moment));
    }

    private final class Direction {
        final int descriptor;
        final int event;
        volatile long waitingSince = NOT_WAITING;

        Direction(int descriptor, int event) {
            this.descriptor = descriptor;
            this.event = event;
        }

        void await() {
            waitingSince = System.nanoTime();
            Libc.poll(new int[] {descriptor, event, notice[0], Libc.POLLIN}, 2, FOR_EVER);
            waitingSince = NOT_WAITING;
        }

        /** The pipe is used only between waits. So if it is not ready within one, the delay is the program's and not ours. */
        long waitBefore(long moment) {
            long since = waitingSince;
            boolean isUnanswered =
                    since < moment && Libc.poll(new int[] {descriptor, event}, 1, 0) == 0 && since == waitingSince;
            return isUnanswered ? moment - since : 0;
        }
    }
}
