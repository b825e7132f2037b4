package battleship.program.process;

import java.time.Duration;
import java.util.Optional;

/**
 * The kernel's record of a child that has ended, with all the processes that it waited for.
 *
 * @param memory the peak of the largest of them, in bytes
 */
public record ProcessExit(int code, Duration cpuTime, long memory) {
    private static final int FIELDS_OF_RUSAGE = 18;

    public boolean isBySignal() {
        return code > RunResult.SIGNALLED;
    }

    /** Empty while it runs, or if it is not our child. */
    public static Optional<ProcessExit> poll(int pid) {
        return reap(pid, Libc.WNOHANG);
    }

    public static Optional<ProcessExit> await(int pid) {
        return reap(pid, 0);
    }

    private static Optional<ProcessExit> reap(int pid, int options) {
        int[] status = new int[1];
        long[] usage = new long[FIELDS_OF_RUSAGE];
        int reaped;
        do {
            reaped = Libc.wait4(pid, status, options, usage);
        } while (reaped < 0 && Libc.errno() == Libc.EINTR);
        int signal = status[0] & 0x7F;
        int code = signal == 0 ? (status[0] >> 8) & 0xFF : RunResult.SIGNALLED + signal;
        Duration cpuTime = Duration.ofSeconds(usage[0] + usage[2], (usage[1] + usage[3]) * 1000);
        return reaped == pid ? Optional.of(new ProcessExit(code, cpuTime, usage[4] << 10)) : Optional.empty();
    }
}
