package battleship.program.limits;

import battleship.program.process.Libc;
import battleship.program.process.Limits;
import battleship.program.sandbox.box.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/** Replaces the limits that a process inherits from the teacher's shell ({@code ulimit}), as far as the kernel allows. */
public final class ResourceLimits {
    private static final int CORE = 4;
    private static final long UNLIMITED = -1;

    /** Each thread reserves as much as the stack may have, and the kernel refuses more than the machine has. */
    private static final long LARGEST_STACK = 2L << 30;

    /** Runtimes such as Java's and Go's reserve far more addresses than they use. */
    private static final long RESERVED = 16L << 30;

    private static final String NO_MEMORY = "(?i)MemoryError|bad_alloc|allocat|reserve|out of memory";

    /** Each with the signals and the words that a process ends with when it meets that limit. */
    public enum Resource {
        PROCESSOR_TIME(0, 't', Set.of(9, 24), "CPU time limit|Killed signal"),
        FILE_SIZE(1, 'f', Set.of(25), "File too large|File size limit"),
        DATA(2, 'd', Set.of(6, 11), NO_MEMORY),
        STACK(3, 's', Set.of(11), "overflowed its stack"),
        ADDRESS_SPACE(9, 'v', Set.of(6, 11), NO_MEMORY);

        private final int number;
        private final char flag;

        @SuppressWarnings("ImmutableEnumChecker") // It is one of Set.of.
        private final Set<Integer> signals;

        private final Pattern words;

        Resource(int number, char flag, Set<Integer> signals, String words) {
            this.number = number;
            this.flag = flag;
            this.signals = signals;
            this.words = Pattern.compile(words);
        }

        boolean couldExplain(int signal, String said) {
            return signals.contains(signal) || words.matcher(said).find();
        }

        String ulimit() {
            return "ulimit -H" + flag;
        }

        private long neededFor(Limits limits) {
            return switch (this) {
                case PROCESSOR_TIME -> limits.time().toSeconds() + 2;
                case FILE_SIZE -> Box.FOLDER_BYTES;
                case DATA, ADDRESS_SPACE -> limits.memory() + RESERVED;
                case STACK -> Math.min(limits.memory(), LARGEST_STACK);
            };
        }
    }

    private ResourceLimits() {}

    /** Sets the limits of a process and its later children, and returns those that stay lower than a run may need. */
    public static List<Resource> set(int pid, Limits limits, OptionalLong largestFile) {
        Libc.prlimit(pid, CORE, new long[] {0, 0}, null);
        List<Resource> tooLow = new ArrayList<>();
        for (Resource resource : Resource.values()) {
            long needed = resource.neededFor(limits);
            if (Long.compareUnsigned(
                            raise(pid, resource.number, resource == Resource.STACK ? needed : UNLIMITED), needed)
                    < 0) {
                tooLow.add(resource);
            }
        }
        largestFile.ifPresent(bytes -> Libc.prlimit(pid, Resource.FILE_SIZE.number, new long[] {bytes, bytes}, null));
        return tooLow;
    }

    /** Only root can lift a hard limit. */
    private static long raise(int pid, int resource, long wanted) {
        long[] inherited = new long[2];
        Libc.prlimit(pid, resource, null, inherited);
        long hard = inherited[1];
        if (Libc.prlimit(
                        pid,
                        resource,
                        new long[] {wanted, Long.compareUnsigned(hard, wanted) > 0 ? hard : wanted},
                        null)
                == 0) {
            return wanted;
        }
        Libc.prlimit(pid, resource, new long[] {hard, hard}, null);
        return hard;
    }
}
