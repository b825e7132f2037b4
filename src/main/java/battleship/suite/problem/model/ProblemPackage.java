package battleship.suite.problem.model;

import battleship.io.error.UserException;
import battleship.program.process.Limits;
import battleship.suite.score.TestGroup;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** One problem in one judge's layout. Each method refuses the settings in its field that cannot be obeyed. */
public interface ProblemPackage {
    PackagePath root();

    /** Empty if the package says nothing of it. */
    Optional<SourcedValue<Comparing>> comparingOf(PackagedCase testCase) throws UserException;

    /** Empty if no setting says so, and the case's name or folder decides. */
    Optional<Boolean> isSecret(PackagedCase testCase) throws UserException;

    Optional<SourcedValue<Long>> limitOf(PackagedCase testCase, Limit limit) throws UserException;

    /** The time limit for cases that state none, if its judge would derive one. Solutions are timed under the {@code limits}. */
    Optional<SourcedValue<Long>> derivedTimeLimit(SolutionTimer timer, Limits limits) throws IOException;

    /** Refuses a package whose programs need more than a case on stdin. */
    void checkRunning(List<PackagedCase> cases) throws UserException;

    /** The points for these cases, if it has any. Each group's name begins with the {@code prefix}. */
    Optional<SourcedValue<TestGroup>> points(List<PackagedCase> cases, String prefix) throws UserException;

    /** The folder that must be graded whole for the points to mean anything. */
    PackagePath scoredFolder();
}
