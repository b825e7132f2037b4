package battleship.program.sandbox.landlock;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** The calls that only confinement needs, on x86-64 and 64-bit Arm. They are apart from {@link Libc}, as an older C library lacks some. */
final class Kernel {
    static final boolean IS_ARM = Platform.ARCH.equals("aarch64");
    static final boolean IS_KNOWN = IS_ARM || Platform.ARCH.equals("x86-64");

    static final int AT_FDCWD = -100;
    static final int O_ACCMODE = 3;
    static final int O_CREAT = 0x40;
    static final int O_TRUNC = 0x200;
    static final int O_NOFOLLOW = IS_ARM ? 0x8000 : 0x20000;
    static final int O_PATH = 0x200000;
    static final int O_TMPFILE = 0x400000;

    static final int EPERM = 1;
    static final int ENOENT = 2;
    static final int ESRCH = 3;
    static final int EACCES = 13;
    static final int ENOTTY = 25;
    static final int ENOSYS = 38;
    static final int EOPNOTSUPP = 95;
    static final int ECONNREFUSED = 111;

    static {
        Native.register(Platform.C_LIBRARY_NAME);
    }

    private Kernel() {}

    static native int ioctl(int fd, long request, Pointer argument);

    static native int chmod(String path, int mode);

    static native int truncate(String path, long length);

    static native int utimensat(int folder, String path, byte @Nullable [] times, int flags);

    static native int link(String from, String to);

    static native int rename(String from, String to);

    static native int unlink(String path);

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
}
