package battleship.program.sandbox.landlock;

import com.sun.jna.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The seccomp filter, a program in classic BPF that treats each {@link SystemCall} as it says and lets the others through. */
final class CallFilter {
    /** A 32-bit program numbers its calls otherwise, and says so with another of these. */
    static final int ARCHITECTURE = Kernel.IS_ARM ? 0xC00000B7 : 0xC000003E;

    private static final int LOAD = 0x20;
    private static final int JUMP_IF_EQUAL = 0x15;
    private static final int JUMP_IF_AT_LEAST = 0x35;
    private static final int JUMP_IF_SET = 0x45;
    private static final int RETURN = 0x06;
    private static final int AT_EMPTY_PATH = 0x1000;

    // Places in struct seccomp_data.
    private static final int NUMBER = 0;
    private static final int ARCH = 4;
    private static final int FIRST_ARGUMENT = 16;

    private static final int ALLOW = 0x7FFF0000;
    private static final int ASK_SUPERVISOR = 0x7FC00000;
    private static final int NO_SUCH_CALL = 0x00050000 | Kernel.ENOSYS;

    /** The argument in which a call may say that it is about a descriptor and names no path. */
    private static final Map<SystemCall, Integer> FLAGS_ARGUMENT =
            Map.of(SystemCall.NEWFSTATAT, 3, SystemCall.STATX, 2);

    private CallFilter() {}

    /** A struct sock_fprog, followed by its instructions. */
    static Memory program() {
        List<Long> steps = new ArrayList<>();
        steps.add(step(LOAD, ARCH));
        steps.add(jump(JUMP_IF_EQUAL, ARCHITECTURE, 1, 0));
        steps.add(step(RETURN, ASK_SUPERVISOR));
        steps.add(step(LOAD, NUMBER));
        steps.add(jump(JUMP_IF_AT_LEAST, SystemCall.FIRST_UNKNOWN, 0, 1));
        steps.add(step(RETURN, NO_SUCH_CALL));
        for (SystemCall call : SystemCall.ofThisMachine()) {
            List<Long> own = stepsFor(call);
            steps.add(jump(JUMP_IF_EQUAL, call.number, 0, own.size()));
            steps.addAll(own);
        }
        steps.add(step(RETURN, ALLOW));

        int header = 2 * Long.BYTES;
        Memory program = new Memory(header + (long) Long.BYTES * steps.size());
        program.setLong(0, steps.size());
        program.setPointer(Long.BYTES, program.share(header));
        program.write(header, steps.stream().mapToLong(Long::longValue).toArray(), 0, steps.size());
        return program;
    }

    private static List<Long> stepsFor(SystemCall call) {
        Integer flags = FLAGS_ARGUMENT.get(call);
        if (flags != null) {
            return List.of(
                    step(LOAD, FIRST_ARGUMENT + Long.BYTES * flags),
                    jump(JUMP_IF_SET, AT_EMPTY_PATH, 0, 1),
                    step(RETURN, ALLOW),
                    step(RETURN, ASK_SUPERVISOR));
        }
        return switch (call.treatment) {
            case EXAMINED, DENIED -> List.of(step(RETURN, ASK_SUPERVISOR));
            case ABSENT -> List.of(step(RETURN, NO_SUCH_CALL));
            // A launcher can then end its own process group even when the grader, and so the supervisor, is gone.
            case NAMES_A_PROCESS ->
                List.of(
                        step(LOAD, FIRST_ARGUMENT),
                        jump(JUMP_IF_EQUAL, 0, 0, 1),
                        step(RETURN, ALLOW),
                        step(RETURN, ASK_SUPERVISOR));
        };
    }

    private static long step(int operation, int value) {
        return jump(operation, value, 0, 0);
    }

    private static long jump(int operation, int value, int skipIfTrue, int skipIfFalse) {
        return ((long) value << 32) | ((long) skipIfFalse << 24) | ((long) skipIfTrue << 16) | operation;
    }
}
