package battleship.sandbox;

import java.time.Duration;

/**
 * What one run may use.
 *
 * @param time on the wall clock, so that a sleeping program meets it too
 * @param memory bytes really in use by all its processes, not address space
 * @param output bytes on stdout
 */
public record Limits(Duration time, long memory, long output) {}
