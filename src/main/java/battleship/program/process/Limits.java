package battleship.program.process;

import java.time.Duration;
import java.util.Optional;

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

    /** The limit that a run has passed with this much output, memory and processor time, the gravest first. */
    public Optional<RunResult.End> passedBy(long printed, long peak, Duration cpuTime) {
        if (printed > output) {
            return Optional.of(RunResult.End.TOO_MUCH_OUTPUT);
        }
        if (peak > memory) {
            return Optional.of(RunResult.End.OUT_OF_MEMORY);
        }
        return cpuTime.compareTo(time) > 0 ? Optional.of(RunResult.End.OUT_OF_CPU_TIME) : Optional.empty();
    }
}
