package battleship.program.sandbox.landlock;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The calls of Linux that confinement needs, on x86-64 and 64-bit Arm. A failure is -1, with its reason in {@link #errno}. */
final class Kernel {
    static final boolean IS_ARM = Platform.ARCH.equals("aarch64");
    static final boolean IS_KNOWN = IS_ARM || Platform.ARCH.equals("x86-64");

    static final int AT_FDCWD = -100;
    static final int O_ACCMODE = 3;
    static final int O_CREAT = 0x40;
    static final int O_TRUNC = 0x200;
    static final int O_NOFOLLOW = IS_ARM ? 0x8000 : 0x20000;
    static final int O_CLOEXEC = 0x80000;
    static final int O_PATH = 0x200000;
    static final int O_TMPFILE = 0x400000;

    static final int EPERM = 1;
    static final int ENOENT = 2;
    static final int ESRCH = 3;
    static final int EINTR = 4;
    static final int EACCES = 13;
    static final int ENOTTY = 25;
    static final int ENOSYS = 38;
    static final int EOPNOTSUPP = 95;
    static final int ECONNREFUSED = 111;

    static {
        Native.register(Platform.C_LIBRARY_NAME);
    }

    private Kernel() {}

    static int errno() {
        return Native.getLastError();
    }

    static IOException failure(String step, int errno) {
        return new IOException(step + ": " + strerror(errno));
    }

    /** Passes on a result that is no failure. */
    static int require(long result, String step) throws IOException {
        if (result < 0) {
            throw failure(step, errno());
        }
        return (int) result;
    }

    static native long syscall(long number, long first, long second, long third, long fourth);

    static native int prctl(int option, long value, long third, long fourth, long fifth);

    static native int ioctl(int fd, long request, Pointer argument);

    static native int poll(int[] entries, long count, int milliseconds);

    static native int open(String path, int flags, int mode);

    static native int close(int fd);

    static native int pipe2(int[] ends, int flags);

    static native int chmod(String path, int mode);

    static native int truncate(String path, long length);

    static native int utimensat(int folder, String path, byte @Nullable [] times, int flags);

    static native int link(String from, String to);

    static native int rename(String from, String to);

    static native int unlink(String path);

    static native int getsid(int pid);

    static native int kill(int pid, int signal);

    static native int waitpid(int pid, int[] status, int options);

    /** Unlike the others, this returns the reason for its failure. */
    static native int posix_spawnp(
            Pointer pid,
            Pointer file,
            Pointer actions,
            @Nullable Pointer attributes,
            Pointer words,
            Pointer environment);

    static native int posix_spawn_file_actions_init(Pointer actions);

    static native int posix_spawn_file_actions_adddup2(Pointer actions, int from, int to);

    static native int posix_spawn_file_actions_addchdir_np(Pointer actions, String folder);

    static native int posix_spawn_file_actions_destroy(Pointer actions);

    private static native String strerror(int errno);
}
