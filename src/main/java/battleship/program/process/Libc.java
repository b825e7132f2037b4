package battleship.program.process;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The calls of 64-bit Linux that Java lacks. A structure is an array of its fields, and a failure is -1, with its reason in {@link #errno}. */
public final class Libc {
    static final int O_RDWR = 2;
    static final int O_NONBLOCK = 0x800;
    public static final int O_CLOEXEC = 0x80000;
    static final int MFD_CLOEXEC_AND_SEALING = 3;
    static final int F_ADD_SEALS = 1033;
    static final int ALL_SEALS = 15;
    static final int F_SETPIPE_SZ = 1031;
    public static final int POLLIN = 1;
    static final int POLLOUT = 4;
    static final int WNOHANG = 1;
    public static final int EINTR = 4;
    public static final int SIGKILL = 9;

    public static final int SIGCONT = 18;
    public static final int PR_SET_CHILD_SUBREAPER = 36;
    static final int SYS_PIDFD_OPEN = 434;

    static {
        Native.register(Platform.C_LIBRARY_NAME);
    }

    private Libc() {}

    public static int errno() {
        return Native.getLastError();
    }

    public static IOException failure(String step, int errno) {
        return new IOException(step + ": " + strerror(errno));
    }

    /** Passes on a result that is no failure. */
    public static int require(long result, String step) throws IOException {
        if (result < 0) {
            throw failure(step, errno());
        }
        return (int) result;
    }

    public static native int prctl(int option, long value, long third, long fourth, long fifth);

    static native int memfd_create(String name, int flags);

    static native int fcntl(int fd, int command, long argument);

    public static native int pipe2(int[] ends, int flags);

    static native long read(int fd, byte[] buffer, long length);

    static native long write(int fd, byte[] buffer, long length);

    public static native int open(String path, int flags, int mode);

    static native int mkfifo(String path, int mode);

    static native int fchmod(int fd, int mode);

    public static native int close(int fd);

    /** Each entry is two ints: the descriptor, and the events that are wanted below those that came. */
    public static native int poll(int[] entries, long count, int milliseconds);

    public static native long syscall(long number, long first, long second, long third, long fourth);

    static native int wait4(int pid, int[] status, int options, long[] usage);

    public static native int kill(int pid, int signal);

    public static native int prlimit(int pid, int resource, long @Nullable [] wanted, long @Nullable [] former);

    public static native int getpriority(int ofProcess, int pid);

    public static native int getsid(int pid);

    public static native int geteuid();

    static native int getpagesize();

    private static native String strerror(int errno);
}
