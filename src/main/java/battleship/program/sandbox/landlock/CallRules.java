package battleship.program.sandbox.landlock;

import static battleship.program.sandbox.landlock.Request.NONE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import battleship.program.process.Libc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the supervisor does about each call of one sandbox. Where that differs from a sandbox of namespaces in a way that a right
 * program might notice, it keeps a record of the denial.
 */
final class CallRules {
    private static final int O_WRONLY = 1;

    private static final int AT_SYMLINK_NOFOLLOW = 0x100;
    private static final int TWO_TIMES = 4 * Long.BYTES;
    private static final int PERMISSIONS = 0777;

    /** F_SETOWN and F_SETOWN_EX would send signals, and F_SETLEASE would hold up others. */
    private static final Set<Integer> HARMFUL_FCNTLS = Set.of(8, 15, 1024);

    /** The group of requests that ask about terminals and pipes. Others could change a file that is only open for reading. */
    private static final int TERMINAL_IOCTLS = 'T';

    private static final int AF_UNIX = 1;
    private static final Set<Integer> AF_INET = Set.of(2, 10);
    private static final int SOCK_STREAM = 1;
    private static final int SOCK_SEQPACKET = 5;
    private static final int SOCK_TYPE = 0xF;
    private static final Set<Integer> TCP = Set.of(0, 6);
    private static final int MSG_FASTOPEN = 0x20000000;

    private static final int MOST_SESSIONS = 256;
    private static final Pattern THREAD_GROUP = Pattern.compile("\nTgid:\\s+(\\d+)");

    private final List<Path> writable = new ArrayList<>();
    private final boolean movesBetweenFolders;
    private final PrivateTmp tmp;
    private final ShownFiles shown;
    private final Set<Integer> sessions = ConcurrentHashMap.newKeySet();
    private volatile String denied = "";
    private volatile boolean interrupted;

    /**
     * Rules for the processes that are held to these {@code files}.
     *
     * @param secrets the real paths that are hidden within what may be listed
     * @param tmpFolder the real path of an empty folder outside the ruleset, for the files that they put in {@code /tmp}
     */
    CallRules(Ruleset files, Set<Path> secrets, Path tmpFolder) {
        this.shown = new ShownFiles(files.granted(), secrets);
        writable.addAll(files.writableFolders());
        writable.add(tmpFolder);
        this.movesBetweenFolders = files.allowsMovesBetweenFolders();
        this.tmp = new PrivateTmp(tmpFolder, files.granted(), this::noteDenial);
    }

    /** The sessions that its processes have started. */
    Set<Integer> sessions() {
        return Collections.unmodifiableSet(sessions);
    }

    /** The first thing that it was denied and that a right program may need, as in "the system call bind"; empty for none. */
    String denied() {
        return denied;
    }

    /** Whether a signal has ended a call that waited for the supervisor, which learns of that only with the next call. */
    boolean wasInterrupted() {
        return interrupted;
    }

    /** The call may have failed with EINTR, which no program expects of it. */
    void noteInterruption() {
        interrupted = true;
    }

    Reply deny(String what) {
        noteDenial(what);
        return new Reply.Ended(Kernel.EACCES);
    }

    Reply answer(Request request) {
        try {
            return switch (request.call().treatment) {
                case EXAMINED -> examine(request);
                case NAMES_A_PROCESS -> reach(request.intAt(0));
                case DENIED, ABSENT -> deny(request);
            };
        } catch (IOException | InvalidPathException unreadable) {
            return deny(request);
        }
    }

    private Reply examine(Request r) throws IOException {
        return switch (r.call()) {
            case STAT, LSTAT, ACCESS -> look(r.pathIfKnown(NONE, 0));
            case NEWFSTATAT, STATX, FACCESSAT, FACCESSAT2 -> look(r.pathIfKnown(0, 1));
            case OPEN -> open(r.pathIfKnown(NONE, 0), r.intAt(1), r.intAt(2));
            case OPENAT -> open(r.pathIfKnown(0, 1), r.intAt(2), r.intAt(3));
            case CREAT -> open(r.pathIfKnown(NONE, 0), O_WRONLY | Kernel.O_CREAT | Kernel.O_TRUNC, r.intAt(1));
            case UNLINK -> tmp.remove(() -> r.path(NONE, 0));
            case UNLINKAT -> tmp.remove(() -> r.path(0, 1));
            case LINK -> giveName(r.path(NONE, 0), r.path(NONE, 1), Kernel::link);
            case LINKAT -> giveName(r.path(0, 1), r.path(2, 3), Kernel::link);
            case RENAME -> giveName(r.path(NONE, 0), r.path(NONE, 1), Kernel::rename);
            case RENAMEAT, RENAMEAT2 -> giveName(r.path(0, 1), r.path(2, 3), Kernel::rename);
            case MKDIR, MKNOD -> tmp.makeOther(r.path(NONE, 0));
            case MKDIRAT, MKNODAT -> tmp.makeOther(r.path(0, 1));
            case SYMLINK -> tmp.makeOther(r.path(NONE, 1));
            case SYMLINKAT -> tmp.makeOther(r.path(1, 2));

            case TRUNCATE -> change(r.route(NONE, 0), 0, file -> Kernel.truncate(file, r.longAt(1)));
            case CHMOD -> setMode(r.route(NONE, 0), r.intAt(1));
            case FCHMOD -> setMode(r.route(0, NONE), r.intAt(1));
            case FCHMODAT -> setMode(r.route(0, 1), r.intAt(2));
            case UTIMENSAT -> setTimes(r);
            // Its files are its own already, and it can give none away.
            case CHOWN, LCHOWN, FCHOWN, FCHOWNAT -> Reply.SUCCESS;
            // As on some file systems. With fallocate, a program could fill the disk in no time.
            case FALLOCATE, SETXATTR, LSETXATTR, FSETXATTR, REMOVEXATTR, LREMOVEXATTR, FREMOVEXATTR ->
                new Reply.Ended(Kernel.EOPNOTSUPP);
            case IOCTL -> Reply.goOnIf(r.intAt(1) >>> Byte.SIZE == TERMINAL_IOCTLS, Kernel.ENOTTY);
            case FCNTL -> Reply.goOnIf(!HARMFUL_FCNTLS.contains(r.intAt(1)), Kernel.EPERM);

            // Runtimes make sockets only to see what the system has.
            case SOCKET, SOCKETPAIR ->
                mustConnectToSend(r.intAt(0), r.intAt(1) & SOCK_TYPE, r.intAt(2)) ? Reply.GO_ON : deny(r);
            case CONNECT -> new Reply.Ended(Kernel.ECONNREFUSED);
            case SENDMSG -> Reply.goOnIf((r.intAt(2) & MSG_FASTOPEN) == 0, Kernel.ECONNREFUSED);
            case SENDTO, SENDMMSG -> Reply.goOnIf((r.intAt(3) & MSG_FASTOPEN) == 0, Kernel.ECONNREFUSED);

            case SETSID -> startSession(r);
            // The first argument says whether the second is a process, a group of them or a user.
            case SETPRIORITY -> Reply.goOnIf(r.intAt(0) <= 1 && isOwn(r.intAt(1)), Kernel.ESRCH);
            case IOPRIO_SET -> Reply.goOnIf(r.intAt(0) <= 2 && isOwn(r.intAt(1)), Kernel.ESRCH);
            default -> deny(r);
        };
    }

    /** Landlock asks for no right to open a file for neither reading nor writing, nor before version 3 to empty it. */
    private Reply open(Optional<Path> named, int flags, int mode) {
        int access = flags & Kernel.O_ACCMODE;
        if (access == Kernel.O_ACCMODE || (access == 0 && (flags & Kernel.O_TRUNC) != 0)) {
            return new Reply.Ended(Kernel.EACCES);
        }
        if (named.isEmpty()) {
            return Reply.GO_ON;
        }
        Path path = named.get();
        Reply reply = tmp.open(path, flags, mode);
        if (!reply.equals(Reply.GO_ON)) {
            return reply;
        }
        ShownFiles.State state = shown.stateOf(path);
        if (state == ShownFiles.State.ON_THE_WAY && (flags & Kernel.O_PATH) == 0) {
            noteDenial("listing " + path);
        }
        return Reply.goOnIf(state != ShownFiles.State.ABSENT, Kernel.ENOENT);
    }

    private Reply look(Optional<Path> path) {
        return Reply.goOnIf(
                path.filter(named -> shown.stateOf(named) == ShownFiles.State.ABSENT)
                        .isEmpty(),
                Kernel.ENOENT);
    }

    private Reply giveName(Path from, Path to, ToIntBiFunction<String, String> call) {
        if (!movesBetweenFolders && !Objects.equals(from.getParent(), to.getParent())) {
            noteDenial("moving files between folders before Linux 5.19");
        }
        return tmp.giveName(from, to, call);
    }

    private Reply setMode(String route, int mode) throws IOException {
        return change(route, 0, file -> Kernel.chmod(file, mode & PERMISSIONS));
    }

    private Reply setTimes(Request request) throws IOException {
        byte[] times = request.longAt(2) == 0 ? null : Arrays.copyOf(request.bytesAt(2, TWO_TIMES), TWO_TIMES);
        return change(
                request.route(0, 1),
                (request.intAt(3) & AT_SYMLINK_NOFOLLOW) == 0 ? 0 : Kernel.O_NOFOLLOW,
                file -> Kernel.utimensat(Kernel.AT_FDCWD, file, times, 0));
    }

    /** Landlock lets a process change the mode and times of any file that it owns. The file is held, so that no link can be swapped in. */
    private Reply change(String route, int flags, ToIntFunction<String> call) throws IOException {
        int descriptor = Libc.open(route, Kernel.O_PATH | Libc.O_CLOEXEC | flags, 0);
        if (descriptor < 0) {
            return Reply.of(descriptor);
        }
        try {
            String held = "/proc/self/fd/" + descriptor;
            Path real = Files.readSymbolicLink(Path.of(held));
            return writable.stream().anyMatch(real::startsWith)
                    ? Reply.of(call.applyAsInt(held))
                    : new Reply.Ended(Kernel.EPERM);
        } finally {
            Libc.close(descriptor);
        }
    }

    private static boolean mustConnectToSend(int family, int type, int protocol) {
        return family == AF_UNIX
                ? type == SOCK_STREAM || type == SOCK_SEQPACKET
                : AF_INET.contains(family) && type == SOCK_STREAM && TCP.contains(protocol);
    }

    /** Every process of the sandbox is in a session that began here, and none can leave those. */
    private Reply startSession(Request request) throws IOException {
        Matcher process =
                THREAD_GROUP.matcher(Files.readString(Path.of("/proc/" + request.thread() + "/status"), ISO_8859_1));
        if (sessions.size() == MOST_SESSIONS || !process.find()) {
            return deny(request);
        }
        sessions.add(Integer.valueOf(process.group(1)));
        return Reply.GO_ON;
    }

    private Reply reach(int pid) {
        if (pid < -1 && Libc.getsid(-pid) < 0 && Libc.kill(pid, 0) == 0) {
            return deny("signals to a process group whose first process has ended");
        }
        return Reply.goOnIf(isOwn(pid), Kernel.ESRCH);
    }

    /** A negative number is a process group, which has the number of its first process. */
    private boolean isOwn(int pid) {
        return pid == 0 || (pid != -1 && sessions.contains(Libc.getsid(Math.abs(pid))));
    }

    private Reply deny(Request request) {
        return deny("the system call " + request.call().name().toLowerCase(Locale.ROOT));
    }

    private void noteDenial(String what) {
        if (denied.isEmpty()) {
            denied = what;
        }
    }
}
