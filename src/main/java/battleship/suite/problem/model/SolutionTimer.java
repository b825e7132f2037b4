package battleship.suite.problem.model;

import battleship.program.process.Limits;
import battleship.suite.testcase.TestSuite;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Measures a package's own solutions, for a time limit that is to be derived from them. */
public interface SolutionTimer {
    /** The processor time of the slowest run of each solution that works on this machine. */
    List<Duration> slowest(List<ExampleSubmission> solutions, TestSuite cases, Limits limits) throws IOException;
}
