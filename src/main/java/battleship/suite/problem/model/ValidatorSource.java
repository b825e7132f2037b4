package battleship.suite.problem.model;

import battleship.program.process.Limits;
import java.time.Duration;

/**
 * A package's own output validator, before it is built.
 *
 * @param givesPoints the package has points, so a score that the validator writes would count
 * @param interactive it talks to the submission while that runs
 */
public record ValidatorSource(
        PackagePath location, Kind kind, Limits limits, boolean givesPoints, boolean interactive) {
    /** What Kattis usually allows a validator. */
    public static final Limits USUAL_LIMITS = new Limits(Duration.ofMinutes(1), 2L << 30, 8 << 20);

    public enum Kind {
        /** A folder that is one program, which exits with 42 or 43. */
        KATTIS,
        /** A folder of such programs, all of which must accept. */
        KATTIS_SEVERAL,
        /** A program that prints the verdict. */
        JUTGE
    }
}
