package battleship.load.measure;

import java.time.Duration;

/**
 * A time in which no shot was answered on some machine, though one was due.
 *
 * @param from the seconds since the measurement began
 */
public record Standstill(double from, double seconds) {
    /** Shorter ones are the ordinary pauses of a shared machine. */
    static final Duration SHORTEST = Duration.ofMillis(100);
}
