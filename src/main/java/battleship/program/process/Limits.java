package battleship.program.process;

import java.time.Duration;

/**
 * What one run may use.
 *
 * @param time processor time of all its processes
 * @param memory bytes really in use by all its processes, not address space
 * @param output bytes on stdout
 */
public record Limits(Duration time, long memory, long output) {
    /** How long it may sleep or be blocked, which takes no processor time. */
    public Duration waiting() {
        return time.multipliedBy(2);
    }

    /** The wall time that ends any run. Only a machine that is dozens of times overloaded takes so long over a program within its limits. */
    public Duration longestRun() {
        return time.multipliedBy(64);
    }
}
