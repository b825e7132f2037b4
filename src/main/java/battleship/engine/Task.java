package battleship.engine;

import battleship.io.Messages;
import java.io.IOException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Work that blocks, such as running a program. It is done off the actors' threads, and its result written in order.
 *
 * @param ifCrashed the result for work that threw
 */
public record Task<T>(Supplier<T> work, Function<Throwable, T> ifCrashed, Sink<T> sink) implements Job {

    public interface Work<T> {
        T get() throws IOException;
    }

    /** A task whose failure ends the whole run, in its turn. */
    public static <T> Task<Work<T>> orAbort(Work<T> work, Sink<T> sink) {
        return new Task<>(() -> attempted(work), Task::failed, outcome -> sink.write(outcome.get()));
    }

    private static <T> Work<T> attempted(Work<T> work) {
        try {
            T result = work.get();
            return () -> result;
        } catch (IOException e) {
            return failed(e);
        }
    }

    private static <T> Work<T> failed(Throwable cause) {
        return () -> {
            if (cause instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException(Messages.fault(cause), cause);
        };
    }

    T perform() {
        try {
            return work.get();
        } catch (RuntimeException | Error fault) {
            return ifCrashed.apply(fault);
        }
    }
}
