package battleship.program.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One process as Linux's {@code /proc} showed it.
 *
 * @param childrenCpuTime that of the children that it has waited for
 */
public record ProcessStatus(
        int pid,
        char state,
        int parent,
        int session,
        int threads,
        Duration ownCpuTime,
        Duration childrenCpuTime,
        long resident) {
    private static final Duration TICK = Duration.ofMillis(10);
    private static final Pattern PROPORTIONAL = Pattern.compile("(?m)^Pss: +(\\d+)");
    private static final Pattern PEAK = Pattern.compile("(?m)^VmHWM:\\s+(\\d+)");
    private static final boolean IS_AMD64 = System.getProperty("os.arch").equals("amd64");

    /** How /proc shows a thread in {@code read} or {@code readv} on descriptor 0. Newer processors share their numbers. */
    private static final Pattern READING_STDIN = Pattern.compile(IS_AMD64 ? "(0|19) 0x0 " : "(63|65) 0x0 ");

    /** A thread in {@code epoll_wait} or {@code epoll_pwait} with no time-out, as Node waits. The group is its descriptor. */
    private static final Pattern POLLING =
            Pattern.compile((IS_AMD64 ? "(?:232|281)" : "22") + " 0x(\\p{XDigit}{1,7}) \\S+ \\S+ 0xf{8,} ");

    private static final Pattern POLLS_STDIN = Pattern.compile("(?m)^tfd: +0 ");

    static Set<Integer> pids() {
        return numbersIn("/proc");
    }

    /** Empty if it has gone. */
    static Optional<ProcessStatus> of(int pid) {
        String stat = read("/proc/" + pid + "/stat");
        // The name, which may hold anything, is in brackets.
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 23);
        if (fields.length < 23) {
            return Optional.empty();
        }
        return Optional.of(new ProcessStatus(
                pid,
                fields[0].charAt(0),
                Integer.parseInt(fields[1]),
                Integer.parseInt(fields[3]),
                Integer.parseInt(fields[17]),
                TICK.multipliedBy(Long.parseLong(fields[11]) + Long.parseLong(fields[12])),
                TICK.multipliedBy(Long.parseLong(fields[13]) + Long.parseLong(fields[14])),
                Long.parseLong(fields[21]) * Libc.getpagesize()));
    }

    public Duration cpuTime() {
        return ownCpuTime.plus(childrenCpuTime);
    }

    /** Whether one of its threads has work to do, even if it must wait for a processor or a disk. */
    public boolean isBusy() {
        return isBusy(state)
                || (threads > 1
                        && numbersIn("/proc/" + pid + "/task").stream()
                                .map(thread -> read("/proc/" + pid + "/task/" + thread + "/stat"))
                                .anyMatch(stat -> !stat.isEmpty() && isBusy(stat.charAt(stat.lastIndexOf(')') + 2))));
    }

    /** Whether one of its threads is known to be blocked in reading stdin. */
    public boolean waitsForInput() {
        return numbersIn("/proc/" + pid + "/task").stream()
                .map(thread -> read("/proc/" + pid + "/task/" + thread + "/syscall"))
                .anyMatch(call -> READING_STDIN.matcher(call).lookingAt() || pollsStdin(call));
    }

    private boolean pollsStdin(String call) {
        Matcher polling = POLLING.matcher(call);
        return polling.lookingAt()
                && POLLS_STDIN
                        .matcher(read("/proc/" + pid + "/fdinfo/" + Integer.parseInt(polling.group(1), 16)))
                        .find();
    }

    boolean mayHaveOpen(Path file) {
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(Path.of("/proc/" + pid + "/fd"))) {
            for (Path descriptor : descriptors) {
                if (Files.isSameFile(descriptor, file)) {
                    return true;
                }
            }
            return false;
        } catch (IOException changingOrAnothers) {
            return true;
        }
    }

    private static boolean isBusy(char state) {
        return state == 'R' || state == 'D';
    }

    /** Resident memory with shared pages divided among their users. It is slow to read. */
    public long proportional() {
        return bytesIn("smaps_rollup", PROPORTIONAL);
    }

    /** The most resident memory that it has ever had. */
    public long peak() {
        return bytesIn("status", PEAK);
    }

    private long bytesIn(String file, Pattern field) {
        Matcher kibibytes = field.matcher(read("/proc/" + pid + "/" + file));
        return kibibytes.find() ? Long.parseLong(kibibytes.group(1)) << 10 : 0;
    }

    boolean hasInEnvironment(String entry) {
        return read("/proc/" + pid + "/environ").contains(entry + '\0');
    }

    /** Empty if the file has gone, or is another user's. */
    public static String read(String file) {
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readNBytes(1 << 16), ISO_8859_1);
        } catch (IOException goneOrAnothers) {
            return "";
        }
    }

    private static Set<Integer> numbersIn(String folder) {
        Set<Integer> numbers = new HashSet<>();
        String[] names = new File(folder).list();
        for (String name : names == null ? new String[0] : names) {
            if (Character.isDigit(name.charAt(0))) {
                numbers.add(Integer.parseInt(name));
            }
        }
        return numbers;
    }
}
