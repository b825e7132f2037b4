package battleship.sandbox;

import java.util.List;
import java.util.OptionalLong;

/** Replaces the limits that a process inherits from the teacher's shell ({@code ulimit}), as far as the kernel allows. */
final class ResourceLimits {
    private static final int CPU = 0;
    private static final int FILE_SIZE = 1;
    private static final int DATA = 2;
    private static final int STACK = 3;
    private static final int CORE = 4;
    private static final int ADDRESS_SPACE = 9;
    private static final long UNLIMITED = -1;

    /** Each thread reserves as much as the stack may have, and the kernel refuses more than the machine has. */
    private static final long LARGEST_STACK = 2L << 30;

    private ResourceLimits() {}

    /** Sets the limits of a process and its later children. Returns the stack's, if it is less than they should have. */
    static OptionalLong set(int pid, Limits limits) {
        for (int resource : List.of(CPU, FILE_SIZE, DATA, ADDRESS_SPACE)) {
            raise(pid, resource, UNLIMITED);
        }
        Libc.prlimit(pid, CORE, new long[] {0, 0}, null);
        long wanted = Math.min(limits.memory(), LARGEST_STACK);
        long stack = raise(pid, STACK, wanted);
        return stack == wanted ? OptionalLong.empty() : OptionalLong.of(stack);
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
