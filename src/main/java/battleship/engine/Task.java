package battleship.engine;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Work that blocks, such as running a program. It is done off the actors' threads, and its result written in order.
 *
 * @param ifCrashed the result for work that threw
 */
public record Task<T>(Supplier<T> work, Function<Throwable, T> ifCrashed, Sink<T> sink) implements Job {

    T perform() {
        try {
            return work.get();
        } catch (RuntimeException | Error fault) {
            return ifCrashed.apply(fault);
        }
    }
}
