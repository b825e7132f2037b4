package battleship.program.sandbox.landlock;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The system calls that Landlock does not make safe, with their numbers on x86-64 and on Arm, where -1 is none. */
enum SystemCall {
    // Files
    STAT(4, -1, Treatment.EXAMINED),
    LSTAT(6, -1, Treatment.EXAMINED),
    NEWFSTATAT(262, 79, Treatment.EXAMINED),
    STATX(332, 291, Treatment.EXAMINED),
    ACCESS(21, -1, Treatment.EXAMINED),
    FACCESSAT(269, 48, Treatment.EXAMINED),
    FACCESSAT2(439, 439, Treatment.EXAMINED),
    OPEN(2, -1, Treatment.EXAMINED),
    OPENAT(257, 56, Treatment.EXAMINED),
    CREAT(85, -1, Treatment.EXAMINED),
    TRUNCATE(76, 45, Treatment.EXAMINED),
    MKDIR(83, -1, Treatment.EXAMINED),
    MKDIRAT(258, 34, Treatment.EXAMINED),
    MKNOD(133, -1, Treatment.EXAMINED),
    MKNODAT(259, 33, Treatment.EXAMINED),
    SYMLINK(88, -1, Treatment.EXAMINED),
    SYMLINKAT(266, 36, Treatment.EXAMINED),
    LINK(86, -1, Treatment.EXAMINED),
    LINKAT(265, 37, Treatment.EXAMINED),
    UNLINK(87, -1, Treatment.EXAMINED),
    UNLINKAT(263, 35, Treatment.EXAMINED),
    RENAME(82, -1, Treatment.EXAMINED),
    RENAMEAT(264, 38, Treatment.EXAMINED),
    RENAMEAT2(316, 276, Treatment.EXAMINED),
    CHMOD(90, -1, Treatment.EXAMINED),
    FCHMOD(91, 52, Treatment.EXAMINED),
    FCHMODAT(268, 53, Treatment.EXAMINED),
    CHOWN(92, -1, Treatment.EXAMINED),
    LCHOWN(94, -1, Treatment.EXAMINED),
    FCHOWN(93, 55, Treatment.EXAMINED),
    FCHOWNAT(260, 54, Treatment.EXAMINED),
    UTIMENSAT(280, 88, Treatment.EXAMINED),
    FALLOCATE(285, 47, Treatment.EXAMINED),
    SETXATTR(188, 5, Treatment.EXAMINED),
    LSETXATTR(189, 6, Treatment.EXAMINED),
    FSETXATTR(190, 7, Treatment.EXAMINED),
    REMOVEXATTR(197, 14, Treatment.EXAMINED),
    LREMOVEXATTR(198, 15, Treatment.EXAMINED),
    FREMOVEXATTR(199, 16, Treatment.EXAMINED),
    IOCTL(16, 29, Treatment.EXAMINED),
    FCNTL(72, 25, Treatment.EXAMINED),

    // Sockets
    SOCKET(41, 198, Treatment.EXAMINED),
    SOCKETPAIR(53, 199, Treatment.EXAMINED),
    CONNECT(42, 203, Treatment.EXAMINED),
    SENDTO(44, 206, Treatment.EXAMINED),
    SENDMSG(46, 211, Treatment.EXAMINED),
    SENDMMSG(307, 269, Treatment.EXAMINED),

    // Processes
    SETSID(112, 157, Treatment.EXAMINED),
    SETPRIORITY(141, 140, Treatment.EXAMINED),
    IOPRIO_SET(251, 30, Treatment.EXAMINED),
    KILL(62, 129, Treatment.NAMES_A_PROCESS),
    TKILL(200, 130, Treatment.NAMES_A_PROCESS),
    TGKILL(234, 131, Treatment.NAMES_A_PROCESS),
    RT_SIGQUEUEINFO(129, 138, Treatment.NAMES_A_PROCESS),
    RT_TGSIGQUEUEINFO(297, 240, Treatment.NAMES_A_PROCESS),
    PRLIMIT64(302, 261, Treatment.NAMES_A_PROCESS),
    SCHED_SETAFFINITY(203, 122, Treatment.NAMES_A_PROCESS),
    SCHED_SETPARAM(142, 118, Treatment.NAMES_A_PROCESS),
    SCHED_SETSCHEDULER(144, 119, Treatment.NAMES_A_PROCESS),
    SCHED_SETATTR(314, 274, Treatment.NAMES_A_PROCESS),
    MIGRATE_PAGES(256, 238, Treatment.NAMES_A_PROCESS),
    MOVE_PAGES(279, 239, Treatment.NAMES_A_PROCESS),

    BIND(49, 200, Treatment.DENIED),
    LISTEN(50, 201, Treatment.DENIED),
    UTIME(132, -1, Treatment.DENIED),
    UTIMES(235, -1, Treatment.DENIED),
    FUTIMESAT(261, -1, Treatment.DENIED),
    PTRACE(101, 117, Treatment.DENIED),
    PROCESS_VM_READV(310, 270, Treatment.DENIED),
    PROCESS_VM_WRITEV(311, 271, Treatment.DENIED),
    SHMGET(29, 194, Treatment.DENIED),
    SHMAT(30, 196, Treatment.DENIED),
    SHMCTL(31, 195, Treatment.DENIED),
    SEMGET(64, 190, Treatment.DENIED),
    SEMOP(65, 193, Treatment.DENIED),
    SEMCTL(66, 191, Treatment.DENIED),
    SEMTIMEDOP(220, 192, Treatment.DENIED),
    MSGGET(68, 186, Treatment.DENIED),
    MSGSND(69, 189, Treatment.DENIED),
    MSGRCV(70, 188, Treatment.DENIED),
    MSGCTL(71, 187, Treatment.DENIED),
    MQ_OPEN(240, 180, Treatment.DENIED),
    MQ_UNLINK(241, 181, Treatment.DENIED),
    ADD_KEY(248, 217, Treatment.DENIED),
    REQUEST_KEY(249, 218, Treatment.DENIED),
    KEYCTL(250, 219, Treatment.DENIED),

    OPENAT2(437, 437, Treatment.ABSENT),
    IO_URING_SETUP(425, 425, Treatment.ABSENT),
    PIDFD_SEND_SIGNAL(424, 424, Treatment.ABSENT),
    PIDFD_GETFD(438, 438, Treatment.ABSENT),
    PROCESS_MADVISE(440, 440, Treatment.ABSENT),
    INOTIFY_ADD_WATCH(254, 27, Treatment.ABSENT),
    FANOTIFY_INIT(300, 262, Treatment.ABSENT),
    SYSLOG(103, 116, Treatment.ABSENT),
    SECCOMP(317, 277, Treatment.ABSENT);

    /** Calls from this number on are newer than this list, so they are absent too. */
    static final int FIRST_UNKNOWN = 451;

    enum Treatment {
        /** The supervisor decides by its arguments. */
        EXAMINED,
        /** Its first argument is a process, which must be one of the sandbox's. With 0 it means the caller. */
        NAMES_A_PROCESS,
        /** It would reach beyond the sandbox, though a program may need it. */
        DENIED,
        /** It fails as on an older kernel, which runtimes and libraries are ready for. */
        ABSENT
    }

    private static final Map<Integer, SystemCall> BY_NUMBER = Stream.of(values())
            .filter(call -> call.number >= 0)
            .collect(Collectors.toMap(call -> call.number, call -> call));

    final int number;
    final Treatment treatment;

    SystemCall(int onIntel, int onArm, Treatment treatment) {
        this.number = Kernel.IS_ARM ? onArm : onIntel;
        this.treatment = treatment;
    }

    static Collection<SystemCall> ofThisMachine() {
        return BY_NUMBER.values();
    }

    static SystemCall of(int number) {
        return Objects.requireNonNull(BY_NUMBER.get(number));
    }
}
