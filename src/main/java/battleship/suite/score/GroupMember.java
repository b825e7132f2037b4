package battleship.suite.score;

import battleship.suite.testcase.TestCase;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A case or a group within a test group. */
public sealed interface GroupMember permits ScoredCase, TestGroup {
    String name();

    /** Takes the share of each case that was earned. A case that is not among them counts neither way; empty if that goes for all. */
    Optional<Tally> tally(Map<TestCase, Double> credits);

    Stream<TestCase> cases();
}
