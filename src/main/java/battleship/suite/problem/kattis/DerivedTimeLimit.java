package battleship.suite.problem.kattis;

import battleship.io.error.UserException;
import battleship.io.message.Messages;
import battleship.io.yaml.Settings;
import battleship.program.process.Limits;
import battleship.suite.problem.model.ExampleSubmission;
import battleship.suite.problem.model.Limit;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.SolutionTimer;
import battleship.suite.problem.model.SourcedValue;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The time limit of a Kattis package that states none: a multiple of what its slowest solution takes, rounded up.
 *
 * @param step what the limit is a whole number of, in milliseconds
 */
public record DerivedTimeLimit(PackagePath root, PackagePath data, double multiplier, long step) {
    /** What a solution may take while it is timed. */
    public static final Duration LONGEST_RUN = Duration.ofSeconds(60);

    static DerivedTimeLimit of(PackagePath root, PackagePath data, ProblemFile problem) throws UserException {
        Settings limits = problem.settings().within("limits");
        double multiplier = limits.within("time_multipliers")
                .number("ac_to_time_limit", limits.number("time_multiplier", problem.isLegacy() ? 5 : 2));
        return new DerivedTimeLimit(root, data, multiplier, Limit.TIME.in(limits, "time_resolution", 1000));
    }

    /** Empty if no solution can be timed. All of the package's cases count, whichever of them are graded. */
    Optional<SourcedValue<Long>> measure(SolutionTimer timer, Limits limits) throws IOException {
        List<ExampleSubmission> solutions = ExampleSubmissions.in(root.resolve("submissions"), warning -> {}).stream()
                .filter(solution -> !solution.timedCases().isEmpty())
                .toList();
        List<Duration> times =
                solutions.isEmpty() ? List.of() : timer.slowest(solutions, TestSuite.at(data.path()), limits);
        if (times.isEmpty()) {
            return Optional.empty();
        }
        long derived =
                step * Math.max(1, (long) Math.ceil(Collections.max(times).toMillis() * multiplier / step));
        String source = BigDecimal.valueOf(multiplier).stripTrailingZeros().toPlainString()
                + " times the slowest of the package's solutions, rounded up";
        int untimed = solutions.size() - times.size();
        return Optional.of(
                untimed == 0
                        ? new SourcedValue<>(derived, source)
                        : new SourcedValue<>(
                                Math.max(derived, Limit.TIME.byDefault()),
                                source + ", and at least the default, as " + Messages.count(untimed, "solution")
                                        + " cannot be run here"));
    }
}
