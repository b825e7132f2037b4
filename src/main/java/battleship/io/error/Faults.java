package battleship.io.error;

import battleship.io.message.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletionException;
import org.slf4j.LoggerFactory;

/** Faults of our own, as opposed to mistakes that the user can mend. */
public final class Faults {
    private Faults() {}

    /** Returns the fault as one line for the user, and logs its stack trace, which {@code BATTLESHIP_DEBUG} shows. */
    public static String report(Throwable thrown) {
        Throwable fault = causeOf(thrown);
        LoggerFactory.getLogger(Faults.class).error("A fault in battleship", fault);
        // Threads and native memory run out under the same name, and a larger heap would not help then.
        if (fault instanceof OutOfMemoryError
                && String.valueOf(fault.getMessage()).matches(".*(heap|GC overhead).*")) {
            return "out of memory; give Java more, for example with " + Invocation.withOption("-Xmx4g");
        }
        StackTraceElement[] trace = fault.getStackTrace();
        return "internal error: " + fault + (trace.length == 0 ? "" : " at " + trace[0]);
    }

    /** The reason for a failed file operation, or else the report of a fault. */
    public static String reason(Throwable thrown) {
        return causeOf(thrown) instanceof IOException failure ? Messages.reason(failure) : report(thrown);
    }

    /** What was thrown at first, before a future or a lambda wrapped it. */
    public static Throwable causeOf(Throwable thrown) {
        return (thrown instanceof CompletionException || thrown instanceof UncheckedIOException)
                        && thrown.getCause() != null
                ? causeOf(thrown.getCause())
                : thrown;
    }
}
