package battleship.sandbox;

import battleship.io.Bytes;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * One run's stdin, stdout and stderr, as descriptors of the grader that a launcher opens through {@code /proc}. Stdin is a
 * file in memory, which the program may seek in or ignore but not change. The others are pipes.
 */
final class StandardStreams implements AutoCloseable {
    private static final int PIPE_SIZE = 64 << 10;
    private static final ThreadLocal<byte[]> BUFFER = ThreadLocal.withInitial(() -> new byte[PIPE_SIZE]);

    private final List<Integer> opened = new ArrayList<>();
    private final int[] go = new int[2];
    private final int[] stdout = new int[2];
    private final int[] stderr = new int[2];
    private int stdin;
    private int exitNotice = -1;

    void open(Bytes input) throws IOException {
        stdin = keep(Libc.memfd_create("stdin", Libc.MFD_CLOEXEC_AND_SEALING));
        try (OutputStream file = new FileOutputStream("/proc/self/fd/" + stdin)) {
            input.writeTo(file);
        }
        Libc.fcntl(stdin, Libc.F_ADD_SEALS, Libc.ALL_SEALS);
        for (int[] pipe : List.of(go, stdout, stderr)) {
            Libc.pipe2(pipe, Libc.O_CLOEXEC | Libc.O_NONBLOCK);
            keep(pipe[0]);
            keep(pipe[1]);
        }
    }

    /** The numbers of the pipe on which the run waits for its {@link #release}, and of the program's ends. */
    String descriptors() {
        return go[0] + " " + stdin + " " + stdout[1] + " " + stderr[1];
    }

    /** Lets the run begin. */
    void release() {
        Libc.write(go[1], new byte[] {'\n'}, 1);
    }

    /** Has {@link #await} return when this process ends. Before Linux 5.3 that only times out. */
    void watch(int pid) {
        exitNotice = keep((int) Libc.syscall(Libc.SYS_PIDFD_OPEN, pid, 0));
    }

    void await(Duration longest) {
        int[] entries = {stdout[0], Libc.POLLIN, stderr[0], Libc.POLLIN, exitNotice, Libc.POLLIN};
        Libc.poll(entries, entries.length / 2, (int) longest.toMillis());
    }

    /** Moves what has been printed, and says whether there may be more. */
    boolean drainInto(CapturedOutput output) throws IOException {
        boolean more = drain(stdout, output.stdout());
        return drain(stderr, output.stderr()) || more;
    }

    @Override
    public void close() {
        opened.forEach(Libc::close);
    }

    private static boolean drain(int[] pipe, OutputStream to) throws IOException {
        byte[] buffer = BUFFER.get();
        long count = Libc.read(pipe[0], buffer, buffer.length);
        if (count > 0) {
            to.write(buffer, 0, (int) count);
        }
        return count == buffer.length;
    }

    private int keep(int descriptor) {
        opened.add(descriptor);
        return descriptor;
    }
}
