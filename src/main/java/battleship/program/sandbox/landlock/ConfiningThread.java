package battleship.program.sandbox.landlock;

import battleship.program.process.Libc;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import com.sun.jna.StringArray;
import java.io.File;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/**
 * Confines itself, starts one process, which inherits that, and ends.
 *
 * <p>A program could reach any thread that is confined with it, and through that the grader's memory. So nothing here may start
 * another thread, as {@link ProcessBuilder} and JNA's allocations do, and every argument is made beforehand.
 */
final class ConfiningThread extends Thread {
    private static final int GETTID = Kernel.IS_ARM ? 178 : 186;
    private static final int CAPSET = Kernel.IS_ARM ? 91 : 126;
    private static final int CLOSE_RANGE = 436;
    private static final int LANDLOCK_RESTRICT_SELF = 446;
    private static final int PR_SET_NO_NEW_PRIVS = 38;
    private static final int CAPABILITIES_VERSION = 0x20080522;
    private static final int SET_FILTER = 1;
    private static final int WITH_A_LISTENER = 8;
    private static final int UNSHARE_AND_CLOSE_ON_EXEC = 6;

    private final int seccomp = SystemCall.SECCOMP.number;
    private final int ruleset;
    private final Pointer actions;
    private final StringArray words;
    private final StringArray environment;
    private final Pointer file;
    private final Memory filter = CallFilter.program();
    private final Memory noCapabilities = new Memory(8 * Integer.BYTES);
    private final Memory pid = new Memory(Integer.BYTES);
    private final CompletableFuture<Integer> listener = new CompletableFuture<>();

    private long id;
    private String failedStep = "";
    private int errno;

    ConfiningThread(ProcessBuilder builder, Ruleset files, Pointer actions) {
        super("confining");
        this.ruleset = files.descriptor();
        this.actions = actions;
        this.words = new StringArray(builder.command().toArray(String[]::new));
        this.environment = new StringArray(builder.environment().entrySet().stream()
                .map(variable -> variable.getKey() + "=" + variable.getValue())
                .toArray(String[]::new));
        this.file = words.getPointer(0);
        noCapabilities.clear();
        noCapabilities.setInt(0, CAPABILITIES_VERSION);
    }

    /** Returns the process's id once this thread is gone. */
    int startProcess(CallRules rules) throws IOException {
        start();
        if (listener.join() >= 0) {
            Thread supervisor = new Thread(new Supervisor(listener.join(), rules), "supervisor");
            supervisor.setDaemon(true);
            supervisor.start();
        }
        // The kernel's thread outlasts Java's, so joining that would be too little.
        File inKernel = new File("/proc/self/task/" + id);
        while (isAlive() || inKernel.exists()) {
            LockSupport.parkNanos(100_000);
        }
        if (!failedStep.isEmpty()) {
            throw Libc.failure(failedStep, errno);
        }
        return pid.getInt(0);
    }

    @Override
    public void run() {
        id = Libc.syscall(GETTID, 0, 0, 0, 0);
        listener.complete(confine());
        // Java's own descriptors would all be inherited. The listener is in the grader's table, which this thread now
        // leaves.
        if (failedStep.isEmpty()
                && worked(
                        "close_range", Libc.syscall(CLOSE_RANGE, 3, Integer.MAX_VALUE, UNSHARE_AND_CLOSE_ON_EXEC, 0))) {
            errno = Kernel.posix_spawnp(pid, file, actions, null, words, environment);
            failedStep = errno == 0 ? "" : "posix_spawn";
        }
    }

    /** Returns the descriptor on which the filter sends its calls, or -1. Without new privileges, root regains no capability. */
    private int confine() {
        long header = Pointer.nativeValue(noCapabilities);
        if (worked("prctl", Libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
                && worked("capset", Libc.syscall(CAPSET, header, header + 2 * Integer.BYTES, 0, 0))
                && worked("landlock_restrict_self", Libc.syscall(LANDLOCK_RESTRICT_SELF, ruleset, 0, 0, 0))) {
            long descriptor = Libc.syscall(seccomp, SET_FILTER, WITH_A_LISTENER, Pointer.nativeValue(filter), 0);
            return worked("seccomp", descriptor) ? (int) descriptor : -1;
        }
        return -1;
    }

    private boolean worked(String step, long result) {
        if (result < 0) {
            errno = Libc.errno();
            failedStep = step;
        }
        return result >= 0;
    }
}
