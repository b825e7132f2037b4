package battleship.program.sandbox.landlock;

import battleship.program.process.Libc;
import com.sun.jna.Memory;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Takes the calls that the filter holds up, and answers them by the rules, until the sandbox's last process has ended. */
final class Supervisor implements Runnable {
    private static final long RECEIVE = 0xC0502100L;
    private static final long SEND = 0xC0182101L;
    private static final long ADD_DESCRIPTOR = 0x40182103L;

    private static final int CONTINUE = 1;

    // The size of struct seccomp_notif, and places in it.
    private static final int REQUEST_BYTES = 80;
    private static final int THREAD = 8;
    private static final int NUMBER = 16;
    private static final int ARCH = 20;
    private static final int ARGUMENTS = 32;

    private final int listener;
    private final CallRules rules;
    private @Nullable Long lastId;

    Supervisor(int listener, CallRules rules) {
        this.listener = listener;
        this.rules = rules;
    }

    @Override
    public void run() {

        try (Memory buffer = new Memory(REQUEST_BYTES)) {
            while (awaitRequest()) {
                buffer.clear();
                // It fails if a signal has ended the call meanwhile, which the next id shows.
                if (Kernel.ioctl(listener, RECEIVE, buffer) == 0) {
                    count(buffer.getLong(0));
                    send(answerTo(buffer), buffer);
                }
            }
        } finally {
            Libc.close(listener);
        }
    }

    /** The kernel numbers the calls in turn, and drops one that a signal interrupts. */
    private void count(long id) {
        if (lastId != null && id != lastId + 1) {
            rules.noteInterruption();
        }
        lastId = id;
    }

    private boolean awaitRequest() {
        int[] entry = {listener, Libc.POLLIN};
        while (Libc.poll(entry, 1, -1) < 0 && Libc.errno() == Libc.EINTR) {
            // A signal to the grader is no business of this thread.
        }
        return ((entry[1] >> Short.SIZE) & Libc.POLLIN) != 0;
    }

    private Reply answerTo(Memory request) {
        return request.getInt(ARCH) != CallFilter.ARCHITECTURE
                ? rules.deny("32-bit programs")
                : rules.answer(new Request(
                        request.getInt(THREAD),
                        SystemCall.of(request.getInt(NUMBER)),
                        LongStream.of(request.getLongArray(ARGUMENTS, 4))
                                .boxed()
                                .toList()));
    }

    /** Both structs of a reply begin as the request's does, with its id. */
    private void send(Reply reply, Memory buffer) {
        int value = 0;
        int errno = reply instanceof Reply.Ended ended ? ended.errno() : 0;
        if (reply instanceof Reply.Opened file) {
            buffer.write(Long.BYTES, new int[] {0, file.descriptor(), 0, file.flags()}, 0, 4);
            value = Kernel.ioctl(listener, ADD_DESCRIPTOR, buffer);
            errno = value < 0 ? Libc.errno() : 0;
            Libc.close(file.descriptor());
        }
        buffer.write(Long.BYTES, new int[] {value, 0, -errno, reply instanceof Reply.GoOn ? CONTINUE : 0}, 0, 4);
        if (Kernel.ioctl(listener, SEND, buffer) < 0) {
            rules.noteInterruption();
        }
    }
}
