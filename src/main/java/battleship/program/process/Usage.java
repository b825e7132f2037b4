package battleship.program.process;

import java.time.Duration;

/**
 * What a run used.
 *
 * @param memory its peak in bytes, or 0 where that cannot be measured
 */
public record Usage(Duration wallTime, Duration cpuTime, long memory) {
    public static final Usage NONE = new Usage(Duration.ZERO, Duration.ZERO, 0);
}
