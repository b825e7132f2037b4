package battleship.suite.score;

import battleship.suite.testcase.TestCase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A case with the points that it gives. */
public record ScoredCase(TestCase testCase, double ifPassed, double ifFailed) implements GroupMember {
    @Override
    public String name() {
        return testCase.name();
    }

    @Override
    public Optional<Tally> tally(Map<TestCase, Boolean> passed) {
        return Optional.ofNullable(passed.get(testCase))
                .map(accepted -> new Tally(accepted, accepted ? ifPassed : ifFailed, ifPassed, List.of()));
    }

    @Override
    public Stream<TestCase> cases() {
        return Stream.of(testCase);
    }
}
