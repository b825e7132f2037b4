package battleship.io.file;

import battleship.io.error.UserException;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** Puts off the failure to write one file until the others have been written. */
public final class WriteFailures {
    private @Nullable UserException first;

    /** Does every step, and then throws if any failed. */
    public static void afterAll(IORunnable... steps) throws IOException {
        WriteFailures failures = new WriteFailures();
        for (IORunnable step : steps) {
            failures.attempt(step);
        }
        failures.throwIfAny();
    }

    /** Returns whether the step succeeded. */
    public boolean attempt(IORunnable step) throws IOException {
        try {
            step.run();
            return true;
        } catch (UserException failure) {
            if (first == null) {
                first = failure;
            } else {
                first.addSuppressed(failure);
                Stream.of(failure.getSuppressed()).forEach(first::addSuppressed);
            }
            return false;
        }
    }

    /** Throws the first failure, with the later ones as its suppressed exceptions. */
    public void throwIfAny() throws UserException {
        if (first != null) {
            throw first;
        }
    }
}
